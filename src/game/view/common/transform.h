// From the world to pixels, for the flat views. Doubles are made relative before they become
// floats, so that the millionth block is as steady as the first.
#pragma once

#include "game/sim/geometry.h"

typedef struct {
    Point origin; // the point of the world at pixel (0, 0)
    double scale; // pixels in a world unit
} ViewTransform;

static inline float pixel_x(ViewTransform transform, double x) {
    return (float)((x - transform.origin.x) * transform.scale);
}

static inline float pixel_y(ViewTransform transform, double y) {
    return (float)((y - transform.origin.y) * transform.scale);
}

static inline double world_x(ViewTransform transform, double pixel) {
    return transform.origin.x + pixel / transform.scale;
}
