// How long the GPU spends on a frame. Results come late, and asking for one never waits.
// A zeroed timer is ready for use.
#pragma once

#include <stdbool.h>

enum { TIMER_FRAMES = 4 };

typedef struct {
    unsigned stamps[TIMER_FRAMES][2];
    unsigned started, collected; // frames
    bool running;
} GpuTimer;

// Without timer queries the calls below do nothing, and no result comes.
bool gpu_timer_available(void);

void gpu_timer_start(GpuTimer *timer);
void gpu_timer_stop(GpuTimer *timer);
bool gpu_timer_collect(GpuTimer *timer, double *milliseconds);
void gpu_timer_free(GpuTimer *timer);
