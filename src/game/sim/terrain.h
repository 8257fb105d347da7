// What stands on each block now: computed from the seed, then the player's changes.
#pragma once

#include "game/sim/block.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

// Any index will do; negative ones are gaps.
Block terrain_block(const State *state, const Rules *rules, int64_t index);
