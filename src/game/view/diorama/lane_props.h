// What stands on the lane's blocks: grass and its clippings, coins, plants, signs and flags.
#pragma once

#include "game/view/diorama/depth_order.h"
#include "game/view/diorama/lawn.h"

void lane_props_add(DepthOrder *order, const Lawn *lawn, int64_t index);
