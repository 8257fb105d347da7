// From the world to pixels, for the flat views. The origin is subtracted in double precision, so
// that blocks far from the start do not jitter.
#pragma once

#include "game/sim/geometry.h"

#include <cglm/types-struct.h>

typedef struct {
    Point origin; // the point of the world at pixel (0, 0)
    double scale; // pixels in a world unit
} ViewTransform;

static inline vec2s to_pixel(ViewTransform transform, Point point) {
    return (vec2s){{(float)((point.x - transform.origin.x) * transform.scale),
                    (float)((point.y - transform.origin.y) * transform.scale)}};
}
