#include "game/sim/revisions.h"

#include <stddef.h>

const Rules *const CLASSIC_REVISIONS[] = {&CLASSIC_1, NULL};
const Rules *const JOURNEY_REVISIONS[] = {&JOURNEY_1, NULL};
