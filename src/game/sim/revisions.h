// Every revision of each rule set, from revision 1 on, ending in NULL. A change that would make the
// same input give another run adds a revision and keeps the older ones, so old replays still play.
#pragma once

#include "game/sim/rules.h"

extern const Rules CLASSIC_1, JOURNEY_1;

// Journey's also serve Endless and Daily. A test may define both lists to try another revision.
extern const Rules *const CLASSIC_REVISIONS[], *const JOURNEY_REVISIONS[];
