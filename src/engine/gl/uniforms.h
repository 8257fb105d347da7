// Gives a program's uniforms their values, by name.
#pragma once

#include "engine/gl/pass.h"

typedef struct {
    const Pass *pass;
    const Batch *batch;
    unsigned font_texture;
    float *tape_values; // room for MAX_NODES
} UniformSources;

// The program must be in use. Returns the name of a uniform that nothing sets, or NULL.
const char *uniforms_set(const Program *program, const ShapeLayout *layout, UniformSources sources);
