// Plays by searching ahead with the real step function. The same states always get the same keys.
#pragma once

#include "game/sim/input.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

typedef struct Autopilot Autopilot;

// NULL if memory ran out. Nothing is allocated after this.
Autopilot *autopilot_create(void);
void autopilot_destroy(Autopilot *autopilot);

// The keys for the next tick. Any state will do: a plan that no longer fits is dropped.
Input autopilot_next(Autopilot *autopilot, const State *state, const Rules *rules);
