// A shape is one GLSL file, and the C struct that gives each instance its parameters.
// docs/renderer.md shows how to write one. A Shape must last as long as the renderer.
#pragma once

#include "engine/draw/params.h"

typedef struct {
    const char *file; // defines bounds(), sdf() and paint()
    Params params;    // the first is `vec2s at`: the pixel at which p is (0, 0)
    bool small;       // comes in hundreds, each too small to be worth cutting

    // In place of `file`, for what is no distance field: each stage's files, up to a NULL. The
    // vertex stage defines emit(), which runs for each corner of an instance's quad.
    const char *vertex[3], *fragment[4];

    const char *effect; // a file in Shadertoy's form that colours it: see engine/draw/effect.h
    const char *shade;  // in place of engine/shade.glsl, to show the shape some other way
} Shape;

// The parameters of a shape that needs only a place.
typedef struct {
    vec2s at;
} Position;

// The file that messages name: an effect's, or its own, or else the vertex shader.
static inline const char *shape_name(const Shape *shape) {
    return shape->effect ? shape->effect : shape->file ? shape->file : shape->vertex[0];
}
