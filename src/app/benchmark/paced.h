// Frames for --paced. They are paced as in play, and the game follows the clock. Meanwhile
// imaginary keys are pressed at random moments, to see how long each takes to show.
#pragma once

#include "app/benchmark/harness.h"
#include "game/run/timestep.h"

typedef struct {
    Timestep timestep;
    int64_t tick;
    double due, last_began, last_shown, key_pressed; // by clock_seconds
    uint64_t keys;                                   // pressed so far
} Pacer;

// For frames that follow on from the workload's present tick.
Pacer pacer_start(const Harness *harness, uint64_t keys_so_far);

// Waits for the next frame and draws it. Its time is that since the last frame was shown.
bool pacer_time_frame(Pacer *pacer, Harness *harness, Report *report, FrameSample *sample,
                      Error *error);
