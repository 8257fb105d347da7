// What one pass draws, as plain data: batches of instances, back to front, in pixels with y
// downwards. A zeroed list is ready for use. It keeps its memory until draw_list_free.
#pragma once

#include "engine/base/array.h"
#include "engine/draw/sprite.h"

// Colours are premultiplied, and go over what is there unless the mode replaces it.
typedef enum {
    DRAW_OVER,
    DRAW_REPLACE,
    DRAW_DEPTH_RESET, // for fills, which clear the depth too; a pass does not clear it
    DRAW_DEPTH_WRITE,
    DRAW_DEPTH_TEST,
} DrawMode;

// Instances of one shape in a row.
typedef struct {
    const Shape *shape;
    float scale;
    DrawMode mode;
    size_t offset; // in the list's bytes
    int count;
} Batch;

typedef struct {
    const char *name;
    float value[4];
} Uniform;

typedef struct {
    float width, height;
    float touch_scale; // pixels in a CSS pixel on a touch screen, and 0 on any other
    Color background;  // with alpha 0, the list is drawn over what the target holds
    float scale;       // pixels in a unit of the shapes that come next
    DrawMode mode;     // for the same
    ARRAY(Batch) batches;
    ARRAY(char) bytes;
    ARRAY(Uniform) uniforms;
    const Silhouette *silhouettes; // of its sprites; borrowed
    int count;                     // of instances
    bool overflowed;               // memory ran out, and the renderer refuses the list
} DrawList;

// Empties the list for a new frame.
void draw_list_begin(DrawList *list, int width, int height);
void draw_list_free(DrawList *list);

// Each member becomes the `uniform` of the same name, for all of the list's shapes.
void draw_set_uniforms(DrawList *list, const Params *params, const void *values);

// The value's four components, or NULL if nothing has set it.
const float *draw_list_uniform(const DrawList *list, const char *name);

// `instance` is the struct that the shape's `params` describe.
void draw_shape(DrawList *list, const Shape *shape, const void *instance);

// Adds instances at a given scale, for the caller to fill in. NULL if memory ran out.
void *draw_shapes(DrawList *list, const Shape *shape, float scale, int count);

static inline void *batch_instance(const DrawList *list, const Batch *batch, int number) {
    return list->bytes.items + batch->offset + (size_t)number * batch->shape->params.size;
}
