// What the eye meets on a course once it has moved: purple ground, coins, plants and markers.
#pragma once

#include "game/sim/block.h"
#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

void contact_course(State *state, const Rules *rules, Surface under, Events *events);
