// From a shape's files to the two shaders that draw it. Makes no GL call.
//
// A quad's record is its instance's struct, after its rectangle if the shape is cut. The vertex
// shader reads several records at once as raw words, because a driver spends more on starting an
// instance than on a quad.
#pragma once

#include "engine/glsl/source.h"
#include "engine/shape/tape_glsl.h"

enum { MAX_QUADS_AN_INSTANCE = 8, MAX_INSTANCE_BYTES = 240 };

typedef struct {
    bool es;         // or else GL 3.3 core
    bool flat;       // use flat varyings
    bool as_written; // give the driver the shape's own text, as for one that cannot be followed
} Dialect;

// All that the renderer needs once the shaders are built. The owner frees the tape.
typedef struct {
    Tape *tape; // or NULL
    Hoisting hoisting;
    bool cut;
    bool snapped; // p is worked out from the whole pixel, and not interpolated
    size_t record_size;
    int quads_an_instance;
} ShapeLayout;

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
