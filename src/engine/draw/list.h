// One frame as plain data: batches of instances, back to front, in pixels with y downwards.
// A zeroed list is ready for use. It keeps its memory from frame to frame, until draw_list_free.
#pragma once

#include "engine/draw/color.h"
#include "engine/draw/shape.h"

#include <stddef.h>

enum { MAX_BATCHES = 64, MAX_INSTANCE_QUADS = 256 };

typedef struct {
    float left, top, right, bottom;
} Rect;

// The attributes in shaders/quad.glsl.
typedef struct {
    float place[4];
    float form[4];
    Color color;
    uint8_t style[4];
} Instance;

// One draw call.
typedef struct {
    Shape shape;
    int quads; // that the vertex shader makes of each instance
    int first, count;
} Batch;

// What all shaders may read: the uniform block in shaders/frame.glsl, after its matrix.
typedef struct {
    Rect clip;
    float width, height;
    float scale;    // pixels in a world unit
    float horizon;  // where the world's y is 0
    float time;     // seconds of play, wrapped to stay precise
    float stage;    // fractional while one stage's sky turns into the next
    float contrast; // 1 with high contrast, else 0
    float motion;   // 0 with reduced motion, else 1
} FrameUniforms;

typedef struct {
    FrameUniforms frame;
    Color background; // with alpha 0 the frame is not cleared, as the shapes cover all of it
    Batch batches[MAX_BATCHES];
    int batch_count;
    int scene_batches; // those after them are menus and overlays, which debug views leave alone
    Instance *instances;
    int count, capacity;
    int riders;      // discs that share another's instance, and are reported as instances too
    bool overflowed; // out of batches or memory: the renderer refuses such a list
} DrawList;

// Empties the list for a new frame.
void draw_list_begin(DrawList *list, int width, int height);
void draw_list_free(DrawList *list);

// Instances of one shape in a row share a batch.
void draw_instance(DrawList *list, Shape shape, int quads, Instance instance);

// The same for several, which the caller then fills in. NULL if there are none or no room.
Instance *draw_instances(DrawList *list, Shape shape, int quads, int count);

// Draws the last batch's instances again as another shape, without storing them twice.
void draw_again(DrawList *list, Shape last, Shape shape, int quads);
