// The blocks that a view shows, worked out once for the frame.
#pragma once

#include "game/view/common/frame_input.h"

enum { MAX_VISIBLE_BLOCKS = 66 };

typedef struct {
    int64_t first;
    int count;
    Block blocks[MAX_VISIBLE_BLOCKS];
} VisibleBlocks;

void visible_fill(VisibleBlocks *visible, const FrameInput *frame, int64_t first, int count);

// `i` counts from the first visible block. Any block out of range reads as a gap.
const Block *visible_block(const VisibleBlocks *visible, int64_t i);

// The surface of that block, or GAP_TOP.
double visible_top(const VisibleBlocks *visible, int i);
