// How many times as long one thing takes as another, from pairs of timings on a noisy machine.
#pragma once

#include <stddef.h>

// Of the same work, taken one straight after the other.
typedef struct {
    float a, b;
} TimePair;

// `low` and `high` bound a 95% interval.
typedef struct {
    double value, low, high;
} Ratio;

enum { MIN_RATIO_PAIRS = 64 };

// A's total time over B's, from at least MIN_RATIO_PAIRS in the order in which they were taken.
Ratio ratio_estimate(const TimePair *pairs, size_t count);
