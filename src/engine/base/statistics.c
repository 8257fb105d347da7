#include "engine/base/statistics.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    float left = *(const float *)a, right = *(const float *)b;
    return (left > right) - (left < right);
}

static double percentile(const float *sorted, size_t count, size_t percent) {
    return sorted[(count * percent + 99) / 100 - 1];
}

static double mean_of_top(const float *sorted, size_t count, size_t one_in) {
    size_t taken = (count + one_in - 1) / one_in;
    double sum = 0;
    for (size_t i = count - taken; i < count; i++)
        sum += sorted[i];
    return sum / (double)taken;
}

Statistics statistics_of(float *values, size_t count) {
    if (count == 0) return (Statistics){0};
    qsort(values, count, sizeof *values, ascending);
    return (Statistics){
        .mean = mean_of_top(values, count, 1),
        .p50 = percentile(values, count, 50),
        .p95 = percentile(values, count, 95),
        .p99 = percentile(values, count, 99),
        .min = values[0],
        .max = values[count - 1],
        .top_hundredth = mean_of_top(values, count, 100),
        .top_thousandth = mean_of_top(values, count, 1000),
    };
}
