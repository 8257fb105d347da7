// Reads a course from a file.
#pragma once

#include "engine/base/error.h"
#include "game/sim/piece.h"

// The course lasts as long as the process. `last_line` is as for library_add. NULL on failure.
const Course *course_load(const char *path, int *last_line, Error *error);
