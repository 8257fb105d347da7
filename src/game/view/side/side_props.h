// The things on a block, as the side view draws them.
#pragma once

#include "game/sim/terrain.h"
#include "game/view/common/blob.h"

// Trees, flowers and flags: all that is only there to be looked at.
void side_draw_scenery(const Brush *brush, const Block *block, int64_t index);

void side_draw_plant(const Brush *brush, const Plant *plant);
void side_draw_coin(const Brush *brush, Point at);
