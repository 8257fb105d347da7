// What reading a course file gives, and its limits.
#pragma once

#include "game/sim/piece.h"

enum {
    MAX_COURSE_BYTES = 4 << 20,
    MAX_COURSE_BLOCKS = 20000,
    MAX_COURSE_ROWS = 100,
    MAX_NAME_BYTES = 100,
    MAX_SIGN_BYTES = 200,
};

// A course with the memory that it points into.
typedef struct {
    Course course;
    int last_line; // of the drawing, in the text that was read
    char name[MAX_NAME_BYTES + 1];
    char signs[MAX_SIGNS][MAX_SIGN_BYTES + 1];
    Tile *tiles;
    char *text;
} ParsedCourse;
