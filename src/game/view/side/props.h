// The things on a block, as the side view draws them.
#pragma once

#include "game/sim/terrain.h"
#include "game/view/common/blob.h"

// Pebbles, trees, flowers and flags: all that the eye cannot touch.
void side_draw_scenery(const Brush *brush, const Block *block, int64_t index);

void side_draw_plant(const Brush *brush, const Plant *plant);
void side_draw_coin(const Brush *brush, Point at);
