#include "engine/base/statistics.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    float left = *(const float *)a, right = *(const float *)b;
    return (left > right) - (left < right);
}

static double percentile(const float *sorted, size_t count, size_t percent) {
    return sorted[(count * percent + 99) / 100 - 1];
}

Statistics statistics_of(float *values, size_t count) {
    if (count == 0) return (Statistics){0};
    qsort(values, count, sizeof *values, ascending);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return (Statistics){
        .mean = sum / (double)count,
        .p50 = percentile(values, count, 50),
        .p95 = percentile(values, count, 95),
        .p99 = percentile(values, count, 99),
        .min = values[0],
        .max = values[count - 1],
    };
}
