// Reads a course from a file or a link, and makes a link of one.
#pragma once

#include "engine/base/error.h"
#include "game/sim/piece.h"

// Whether `source` is a link. A file of that name comes first.
bool course_source_is_link(const char *source);

// What messages call it.
const char *course_source_name(const char *source);

// The course lasts as long as the process. `last_line` is as for library_add. NULL on failure.
const Course *course_load(const char *source, int *last_line, Error *error);

// `address` is that of a page with the game. Without one, the result is a command that holds the
// link. The caller frees it. NULL if the course is too large for a link.
char *course_link(const Course *course, const char *address, Error *error);
