// A program for each shape, built when first drawn: from the user's folder if there is one, and
// from the embedded shaders where the user's have never worked.
#pragma once

#include "engine/draw/shape.h"
#include "engine/gl/program.h"

// The debug views swap every shape's fragment shader for one of their own.
typedef enum { DEBUG_NONE, DEBUG_QUADS, DEBUG_OVERDRAW, DEBUG_VIEW_COUNT } DebugView;

typedef struct {
    Program program;
    bool current; // built, or tried, since the files last changed
    bool broken;  // in the user's folder
    Error error;
} ProgramSlot;

typedef struct {
    bool es;
    const ShaderFiles *user_files; // may be NULL; must outlive the programs
    ProgramSlot slots[DEBUG_VIEW_COUNT][SHAPE_COUNT];
    int rebuilt; // programs built from the user's files since they last changed
} Programs;

extern const ShaderFiles EMBEDDED_SHADERS;

// 0 only if even the embedded shaders fail on this driver.
unsigned programs_get(Programs *programs, Shape shape, DebugView view, Error *error);
void programs_free(Programs *programs);

// After a change, what is on screen is rebuilt as it is drawn. programs_catch_up then rebuilds one
// of the rest at each call, and returns false when none is left.
void programs_files_changed(Programs *programs);
bool programs_catch_up(Programs *programs);

// What is wrong with the user's files, or NULL.
const Error *programs_error(const Programs *programs);
