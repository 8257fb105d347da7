// A linked pair of shaders, and the uniforms that it reads. A zeroed Program is empty.
#pragma once

#include "engine/glsl/source.h"

typedef struct {
    char name[64];
    int location;
    unsigned type; // GL's
} ActiveUniform;

typedef struct {
    unsigned name; // GL's, or 0
    ARRAY(ActiveUniform) uniforms;
} Program;

// The program is replaced only by one that has linked.
bool program_build(Program *program, const Source *vertex, const Source *fragment, Error *error);
void program_free(Program *program);

// Compiles a fragment shader only to hear of its errors.
bool program_check_fragment(const Source *fragment, Error *error);
