// The opaque rectangles of nearer shapes, so that what they hide need not be drawn.
#pragma once

#include "engine/cut/region.h"

typedef struct {
    PixelRect rect;
    int layer; // of a fill, or else -1
} Occluder;

// Some occluders in a row, and a rectangle that holds them all.
typedef struct {
    PixelRect rect;
    size_t first, end;
} OccluderGroup;

// A zeroed one is empty. It keeps its memory until occlusion_free.
typedef struct {
    ARRAY(Occluder) occluders;
    ARRAY(OccluderGroup) groups;
    ARRAY(Occluder) nearby; // a stack of ever shorter lists, for ever smaller rectangles
    bool failed;            // memory ran out
} Occlusion;

void occlusion_clear(Occlusion *occlusion);
void occlusion_free(Occlusion *occlusion);

// Those that are added one after another should lie close together.
void occlusion_add(Occlusion *occlusion, Occluder occluder, bool starts_group);

// Call before clipping any rectangles within `area`.
void occlusion_focus(Occlusion *occlusion, PixelRect area);

// Calls `keep` with rectangles that cover all of `rect` that is not hidden. Hidden pixels are left
// in where one more quad would cost more than `quad_cost` of them, unless a fill of `layer` is
// what hides them.
typedef struct {
    float quad_cost;
    int layer;
    void (*keep)(void *context, PixelRect rect);
    void *context;
} Clipping;
void occlusion_clip(Occlusion *occlusion, PixelRect rect, const Clipping *clipping);
