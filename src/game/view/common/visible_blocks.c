#include "game/view/common/visible_blocks.h"

void visible_fill(VisibleBlocks *visible, const FrameInput *frame, int64_t first, int count) {
    visible->first = first;
    visible->count = count < MAX_VISIBLE_BLOCKS ? count : MAX_VISIBLE_BLOCKS;
    for (int i = 0; i < visible->count; i++)
        visible->blocks[i] = frame_block(frame, first + i);
}

const Block *visible_block(const VisibleBlocks *visible, int64_t i) {
    static const Block GAP = {0};
    return i >= 0 && i < visible->count ? &visible->blocks[i] : &GAP;
}

double visible_top(const VisibleBlocks *visible, int i) {
    const Block *block = visible_block(visible, i);
    return block->solid ? block->top : GAP_TOP;
}
