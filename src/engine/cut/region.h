// What a shape does to a rectangle of pixels, as far as ranges can prove.
#pragma once

#include "engine/cut/range.h"
#include "engine/shape/tape.h"

typedef struct {
    int left, top, right, bottom;
} PixelRect;

typedef enum {
    REGION_EMPTY,   // needs no quad
    REGION_FILL,    // opaque and a linear gradient, so needs no distance field
    REGION_OPAQUE,  // needs the shape's shader, and hides what is behind it
    REGION_BLENDED, // needs the shape's shader
} RegionKind;

// In pixels from the instance's `at`.
typedef struct {
    PixelRect rect;
    RegionKind kind;
    bool settled;              // no part of it could be of a cheaper kind
    vec3s color, across, down; // of a fill: at (0, 0), and the change for a pixel each way
    float error;               // of that gradient
} Region;

// Classifies rectangles for one instance.
typedef struct {
    const Tape *tape;
    float scale;
    int x, y;        // the nodes of p, or -1
    int left, right; // of the last rectangle, as all that depends only on p.x is kept
    long operations;
    Range ranges[MAX_NODES];
} Classifier;

// This allows for a driver that works out the instance's values with its own rounding.
void classifier_begin(Classifier *classifier, const Tape *tape, const TapeInputs *inputs,
                      float scale);

// For a shader that is given those values, as tape_run made them.
void classifier_begin_exactly(Classifier *classifier, const Tape *tape, const float *values,
                              float scale);

Region classify(Classifier *classifier, PixelRect rect);

// Fits the gradient of a fill that is known to be still opaque. False if it no longer has one.
bool classify_fill_again(Classifier *classifier, Region *fill);

// The least opacity that the shape can have at one point. Paint that the tape skips counts as
// opaque.
float classifier_opacity_at(Classifier *classifier, vec2s pixel);

// The pixels that the instance's bounds can touch.
PixelRect classifier_bounds(const Classifier *classifier);

// Whether `other` could be drawn as part of `region`. If so, a fill's error grows to allow for it.
bool region_absorbs(Region *region, const Region *other);

static inline bool region_is_opaque(const Region *region) {
    return region->kind == REGION_FILL || region->kind == REGION_OPAQUE;
}

static inline bool rect_is_empty(PixelRect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static inline float rect_area(PixelRect rect) {
    return (float)(rect.right - rect.left) * (float)(rect.bottom - rect.top);
}

static inline PixelRect rect_intersection(PixelRect a, PixelRect b) {
    return (PixelRect){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                       a.right < b.right ? a.right : b.right,
                       a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline PixelRect rect_union(PixelRect a, PixelRect b) {
    return (PixelRect){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                       a.right > b.right ? a.right : b.right,
                       a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline PixelRect rect_moved(PixelRect rect, int x, int y) {
    return (PixelRect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}
