// What the eye can stand on: blocks of earth and turf, and clouds.
#pragma once

#include "game/view/common/blob.h"
#include "game/view/common/visible_blocks.h"

void side_draw_ground(const Brush *brush, const VisibleBlocks *visible);
