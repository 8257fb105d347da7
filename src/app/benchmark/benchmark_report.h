// What a benchmark measured, and its two printed forms.
#pragma once

#include "engine/base/error.h"

#include <stddef.h>

typedef struct {
    float *milliseconds;
    size_t count;
} Timings;

// The bitmap cache, from the first frame of the warm-up on. All zeros if the view has none.
typedef struct {
    double hits, misses, evictions;
    double use; // the share of the atlas, at the end
    int width, height;
} CacheReport;

typedef struct {
    const char *renderer, *scene;
    bool software, windowed;
    int refresh_rate; // 0 if unknown, or without a window
    int width, height;
    Timings frame, cpu, gpu;
    double draw_calls, instances, upload_bytes; // sums over the frames
    CacheReport cache;
} Report;

// Both sort the timings.
void report_print(Report *report);
bool report_print_json(Report *report, Error *error);
