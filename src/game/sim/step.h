// The one step that moves players, replays, ghosts and the autopilot's search alike.
#pragma once

#include "game/sim/events.h"
#include "game/sim/input.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

State sim_start(const Rules *rules, uint64_t seed);
Events sim_step(State *state, const Rules *rules, Input input);

// Whether pressing jump now would make a bounce: the cue for a view to show.
bool sim_bounce_ready(const State *state, const Rules *rules);
