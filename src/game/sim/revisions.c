// A change that would make the same input give another run adds a revision here, so that old
// replays still play. The lists have a file of their own so that a test can link others.
#include "game/sim/rules.h"

#include <stddef.h>

const Rules *const CLASSIC_REVISIONS[] = {&CLASSIC_1, NULL};
const Rules *const JOURNEY_REVISIONS[] = {&JOURNEY_1, NULL};
