// What moves on the lane's blocks: tufts and their clippings, coins, plants and flags.
#pragma once

#include "scene/lawn.h"
#include "scene/lineup.h"

void lane_life_add(Lineup *lineup, const Lawn *lawn, int64_t index);
