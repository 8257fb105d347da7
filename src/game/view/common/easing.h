// Small curves for animation.
#pragma once

#include "game/sim/geometry.h"

#include <math.h>

// Linear interpolation, written so that it gives exactly `to` when the share is 1.
static inline double between(double from, double to, float share) {
    return to + (from - to) * (1 - share);
}

static inline Point point_between(Point from, Point to, float share) {
    return (Point){between(from.x, to.x, share), between(from.y, to.y, share)};
}

// Exponential smoothing: the share of a gap that closes in `seconds`, with the time constant `lag`.
static inline double approach(double seconds, double lag) {
    return 1 - exp(-seconds / lag);
}

static inline float saturate(double value) {
    return (float)fmin(fmax(value, 0), 1);
}

// 0 before `from` and after `to`, and 1 between them but for a `ramp` at each end.
static inline float fade_in_out(double at, double from, double to, double ramp) {
    return saturate(fmin(at - from, to - at) / ramp);
}
