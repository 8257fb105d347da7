// What moves on the lane's blocks: tufts and their clippings, coins, plants and flags.
#pragma once

#include "game/view/diorama/depth_order.h"
#include "game/view/diorama/lawn.h"

void lane_life_add(DepthOrder *order, const Lawn *lawn, int64_t index);
