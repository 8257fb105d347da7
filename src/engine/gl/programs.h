// A program for each shape, built when it is first drawn and again when its files change. A broken
// edit leaves the last good program in use, or else the embedded one. Must not move once it is
// open.
#pragma once

#include "engine/gl/file_log.h"
#include "engine/gl/program.h"
#include "engine/gl/shader_folder.h"
#include "engine/shape/shape_source.h"

// The debug views swap every shape's fragment shader for one of their own.
typedef enum { DEBUG_NONE, DEBUG_QUADS, DEBUG_OVERDRAW, DEBUG_VIEW_COUNT } DebugView;

typedef struct {
    const Shape *shape;
    Program views[DEBUG_VIEW_COUNT];
    ShapeLayout layout;
    Source vertex;         // kept for the debug views
    uint64_t fingerprint;  // of the text that it was built from
    uint64_t shaders_hash; // of just what the driver was given
    FileLog files;         // that the last build read
    bool current;          // built, or tried, since the files last changed
    bool edited;           // some of that text is not the embedded text
    int inspected;         // instances, for an overrun of its bounds
    Error error;           // why its files do not work, or ""
    Error warning;         // what is amiss though they do, or ""
    Error obstacle;        // why it is not cut, or not closely; or ""
} ShapeProgram;

typedef struct {
    ShaderFolder folder;
    Dialect dialect;
    ARRAY(ShapeProgram *) shapes;
    int built;                     // programs, in all
    Error outdated, error, unused; // that programs_check_files found, or ""
} Programs;

// Close it whatever the result.
bool programs_open(Programs *programs, ShaderFolderOptions options, Error *error);
void programs_close(Programs *programs);

// NULL, with the cause, if the shape has never had a program that works.
ShapeProgram *programs_get(Programs *programs, const Shape *shape, Error *error);
const Program *programs_view(Programs *programs, ShapeProgram *shape, DebugView view, Error *error);

// Each shape is built again as it is next drawn.
void programs_files_changed(Programs *programs);

// Checks the edited files of shapes that have not been drawn since the last change.
void programs_check_files(Programs *programs);

// The part of that which looks for files that nothing uses.
void programs_check_names(Programs *programs);

// The first thing that is wrong with the files, or NULL.
const Error *programs_error(const Programs *programs);
const Error *programs_warning(const Programs *programs);
