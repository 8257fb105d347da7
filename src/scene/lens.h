// From the world to pixels, for the flat views. Doubles are made relative before they become
// floats, so that the millionth block is as steady as the first.
#pragma once

#include "sim/geometry.h"

typedef struct {
    Point origin; // the point of the world at pixel (0, 0)
    double scale; // pixels in a world unit
} Lens;

static inline float lens_x(Lens lens, double x) {
    return (float)((x - lens.origin.x) * lens.scale);
}

static inline float lens_y(Lens lens, double y) {
    return (float)((y - lens.origin.y) * lens.scale);
}

static inline double lens_world_x(Lens lens, double pixel) {
    return lens.origin.x + pixel / lens.scale;
}
