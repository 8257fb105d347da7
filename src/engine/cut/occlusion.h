// The opaque rectangles of nearer shapes, so that what they hide need not be drawn.
#pragma once

#include "engine/cut/region.h"

enum { OCCLUSION_BINS = 64 };

typedef struct {
    PixelRect rect;
    int layer; // of a fill, or else -1
    int next;  // in its bin, counting from 1
} Occluder;

// A zeroed one is ready for occlusion_begin. It keeps its memory until array_free of `occluders`.
typedef struct {
    ARRAY(Occluder) occluders;
    int bins[OCCLUSION_BINS]; // upright strips of the frame, each with its first occluder
    int bin_shift;
} Occlusion;

void occlusion_begin(Occlusion *occlusion, int width);

// Rectangles must lie within the frame. False if memory ran out.
bool occlusion_add(Occlusion *occlusion, PixelRect rect, int layer);

// Calls `keep` with rectangles that cover all of `rect` that is not hidden. Hidden pixels are left
// in where one more quad would cost more than `quad_cost` of them, unless a fill of `layer` is
// what hides them.
typedef struct {
    float quad_cost;
    int layer;
    void (*keep)(void *context, PixelRect rect);
    void *context;
} Clipping;
void occlusion_clip(const Occlusion *occlusion, PixelRect rect, const Clipping *clipping);
