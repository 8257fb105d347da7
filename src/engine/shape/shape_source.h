// From a shape's files to the two shaders that draw it. Makes no GL call.
#pragma once

#include "engine/glsl/source.h"
#include "engine/shape/shape_main.h"

typedef struct {
    bool es; // or else GL 3.3 core
    Interpolation interpolation;
    bool as_written; // give the driver the shape's own text, as for one that cannot be followed
} Dialect;

typedef struct {
    Source vertex, fragment;
    Source written; // the shape's own text as a fragment shader, if `fragment` is something else
    ShapeLayout layout;
    Error obstacle; // why the evaluator could not follow all of it, or ""
} ShapeSource;

// Call shape_source_free afterwards, whatever the result.
bool shape_source_load(ShapeSource *source, const Shape *shape, const ShaderFiles *files,
                       Dialect dialect, Error *error);
void shape_source_free(ShapeSource *source);

// Only the shape file's own text as a fragment shader, which is enough for a driver to check it.
bool shape_source_load_written(Source *source, const char *file, const ShaderFiles *files, bool es,
                               Error *error);
