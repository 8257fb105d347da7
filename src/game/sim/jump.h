// Everything that the jump key does. The original's jump is the case with no coyote time, buffer
// or chain.
#pragma once

#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

// In this order on every tick, with the eye's movement between them.
void jump_read_key(State *state, const Rules *rules, bool held);
void jump_if_asked(State *state, const Rules *rules, Events *events);

// Gravity for this tick: a jump that is let go is cut short, and one that is held hangs at the top.
double jump_gravity(const State *state, const Rules *rules);

// Throws the eye about `height` units up, whatever the key does.
void jump_throw(State *state, const Rules *rules, double height);
