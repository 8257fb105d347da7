// Every course that has been read, kept once until the process ends. Setups, runs and replays are
// plain data that is copied freely, so they share a course by pointer and none of them owns it.
// Any thread may call these.
#pragma once

#include "engine/base/error.h"
#include "game/sim/piece.h"

// Parses the text. The same course always gives the same pointer. `last_line`, which may be NULL,
// is set to the line that the drawing ends on. NULL on failure.
const Course *library_add(const char *name, const char *text, int *last_line, Error *error);

// A trial, or else the newest course with that id. NULL if there is none.
const Course *library_find(uint64_t id);

// The solver's time in ticks, which sets the medals. 0 until it is known.
int library_par(uint64_t id);
void library_set_par(uint64_t id, int ticks);
