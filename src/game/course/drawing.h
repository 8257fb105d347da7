// The drawing that follows a course's `map` line. Two characters are a block's width and a row is
// ROW_HEIGHT high; the last row lies on the world's floor.
#pragma once

#include "engine/base/error.h"
#include "engine/base/lines.h"
#include "engine/base/string_builder.h"
#include "game/course/parsed_course.h"
#include "game/sim/geometry.h"

// A character of a file. Both count from 1.
typedef struct {
    int line, column;
} TextPlace;

// Sets the error to "NAME:LINE:COLUMN: ...", and returns false.
__attribute__((format(printf, 4, 5))) bool error_at_place(Error *error, const char *name,
                                                          TextPlace place, const char *format, ...);

// Reads the lines after `map` into the tiles, start and finish, and adds them to `text`. The signs
// must have been read.
bool drawing_read(const char *name, Line map, ParsedCourse *parsed, StringBuilder *text,
                  Error *error);

// The character that covers a point of the world, in a drawing that ends on `last_line`.
TextPlace drawing_place(int last_line, Point point);

// The character that an eye's foot stands on.
TextPlace drawing_ground_place(int last_line, Point foot);
