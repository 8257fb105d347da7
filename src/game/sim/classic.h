// The original's world. It keeps one height for each block, and reads everything else from that
// height and the block's number.
#pragma once

#include "game/sim/block.h"
#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

enum {
    CLASSIC_CLOCK_START = 150, // the original's clock before its first tick
    CLASSIC_PLANT_CYCLE = 99,
};

// Makes a new world. The clock and the vertical speed carry over, as in the original.
void classic_begin_life(State *state);

// After a move: caches the block under the eye, and slides the window of changes along.
void classic_follow(State *state);

double classic_top(const State *state, int64_t block);

// Coins, sinking and bites, which the original works out while it draws.
void classic_contact(State *state, const Rules *rules, Surface under, Events *events);

Block classic_block(const State *state, int64_t index);
