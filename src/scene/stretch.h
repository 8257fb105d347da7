// The blocks that a view shows, worked out once for the frame.
#pragma once

#include "scene/shot.h"

enum { STRETCH_BLOCKS_MOST = 66 };

typedef struct {
    int64_t first;
    int count;
    Block blocks[STRETCH_BLOCKS_MOST];
} Stretch;

void stretch_fill(Stretch *stretch, const Shot *shot, int64_t first, int count);

// Counting from the stretch's first. Anything outside it is a gap.
const Block *stretch_block(const Stretch *stretch, int64_t i);

// The surface of that block, or GAP_TOP.
double stretch_top(const Stretch *stretch, int i);

// The lowest surface between two x in the world.
double stretch_lowest(const Stretch *stretch, double left, double right);
