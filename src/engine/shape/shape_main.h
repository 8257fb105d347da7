// Writes the part of a shape's shaders that no author does: inputs, varyings and main().
#pragma once

#include "engine/shape/shape_layout.h"

typedef uint32_t ParamSet; // a bit for each of a shape's parameters

// Of the varyings. Those that are the same all over a quad are exact under any of these.
typedef enum {
    INTERPOLATE_FLAT,          // those varyings; the rest are smooth
    INTERPOLATE_SMOOTH,        // all
    INTERPOLATE_NOPERSPECTIVE, // all; ES needs this extension for it
} Interpolation;
#define NOPERSPECTIVE_EXTENSION "GL_NV_shader_noperspective_interpolation"

typedef struct {
    const Shape *shape;
    const ShapeLayout *layout;
    Interpolation interpolation;
    ParamSet in_vertex, in_fragment; // that each stage's own text declares
} ShapeMain;

void shape_write_vertex_main(StringBuilder *out, const ShapeMain *main);
void shape_write_fragment_main(StringBuilder *out, const ShapeMain *main);
