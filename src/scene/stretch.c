#include "scene/stretch.h"

#include <math.h>

void stretch_fill(Stretch *stretch, const Shot *shot, int64_t first, int count) {
    stretch->first = first;
    stretch->count = count < STRETCH_BLOCKS_MOST ? count : STRETCH_BLOCKS_MOST;
    for (int i = 0; i < stretch->count; i++)
        stretch->blocks[i] = shot_block(shot, first + i);
}

const Block *stretch_block(const Stretch *stretch, int64_t i) {
    static const Block GAP = {0};
    return i >= 0 && i < stretch->count ? &stretch->blocks[i] : &GAP;
}

double stretch_top(const Stretch *stretch, int i) {
    const Block *block = stretch_block(stretch, i);
    return block->solid ? block->top : GAP_TOP;
}

double stretch_lowest(const Stretch *stretch, double left, double right) {
    double origin = block_left(stretch->first), lowest = -INFINITY;
    for (int i = (int)floor((left - origin) / BLOCK_WIDTH); i * BLOCK_WIDTH < right - origin; i++)
        lowest = fmax(lowest, stretch_top(stretch, i));
    return lowest;
}
