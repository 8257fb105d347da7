// What the eye meets on a course once it has moved: purple ground, coins, plants and markers.
#pragma once

#include "game/sim/block.h"
#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

// Hit boxes favour the player: larger than they look for rewards, and smaller for bites.
enum {
    COIN_REACH = 21, // these two are between centres
    BITE_REACH = 16,
    STOMP_ABOVE = 10, // from the head's centre to the eye's foot
    STOMP_BELOW = 12,
};

void contact_course(State *state, const Rules *rules, Surface under, Events *events);
