// The chain of bounces, which buys speed and multiplies coins. A miss costs the chain and no more.
#pragma once

#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

// What a coin is worth: 1 to 5.
static inline int chain_multiplier(int chain) {
    return 1 + chain / 2;
}

// Bouncing on the spot keeps a chain alive, but only new ground lengthens it.
void chain_extend(State *state);
void chain_break(State *state, Events *events);
