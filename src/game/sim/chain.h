// The chain of bounces, a combo that adds speed and multiplies coins. A miss only resets it.
#pragma once

#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

// What a coin is worth: 1 to 5.
static inline int chain_multiplier(int chain) {
    return 1 + chain / 2;
}

// Bouncing on the spot keeps a chain alive, but only moving forward lengthens it.
void chain_extend(State *state);
void chain_break(State *state, Events *events);
