// All the values that a number can take over a rectangle of pixels. Arithmetic on ranges may say
// too much but never too little, so what it proves of a rectangle is true of every pixel there.
//
// This is interval arithmetic, helped by affine arithmetic. The interval alone would say that
// x - x can be almost anything; the slopes know that it is 0, and tell a gradient from a pattern.
#pragma once

#include "engine/glsl/graph.h"

// The value is center + dx * u + dy * v, give or take `error`, where u and v run from -1 to 1
// across the rectangle. It also lies from `min` to `max`.
typedef struct {
    float min, max;
    float center, dx, dy, error;
} Range;

static inline Range range_exactly(float value) {
    return (Range){value, value, value};
}

// Works out nodes `first` to `end` from those before them. Inputs are left as they are.
void range_run(const Node *nodes, int first, int end, Range *ranges);

Range range_saturate(Range range);
