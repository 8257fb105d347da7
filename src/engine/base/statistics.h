// A summary of some measurements.
#pragma once

#include <stddef.h>

typedef struct {
    double mean, p50, p95, p99, min, max;
    double top_hundredth, top_thousandth; // the means of those shares, of one value at least
} Statistics;

// Sorts `values`. Percentiles are by nearest rank. All zero if there are none.
Statistics statistics_of(float *values, size_t count);
