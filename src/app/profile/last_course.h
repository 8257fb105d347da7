// The course that was played last, which the title offers again. It is stored as a replay with no
// ticks. Nothing is lost if that fails, so nothing is reported.
#pragma once

#include "game/sim/rules.h"

// False if there is none.
bool last_course_load(Setup *course);

// Does nothing if that is the one stored.
void last_course_save(Setup course);
