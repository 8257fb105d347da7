// Draws a workload's frames in a window or offscreen, and times each one. Must not move once it is
// open.
#pragma once

#include "app/benchmark/report/report.h"
#include "app/benchmark/workload.h"
#include "app/graphics/offscreen.h"
#include "app/progress.h"
#include "engine/platform/window.h"

typedef struct {
    const Options *options;
    Workload workload;
    Graphics graphics;
    Window *window; // or NULL
    Offscreen offscreen;
    int width, height; // of the next frame
    bool shows_progress;
    Progress progress;
} Harness;

// If this fails there is nothing to close.
bool harness_open(Harness *harness, const Options *options, Error *error);
void harness_close(Harness *harness);

// A second Graphics on the same context and workload, for the caller to close first.
bool harness_open_twin(Harness *harness, Graphics *twin, const Options *options, Error *error);

// Call between frames. Shows progress, from 0 to 1, and follows the window's size. False if the
// user has asked to stop.
bool harness_poll(Harness *harness, const char *task, double progress, Error *error);

// Goes to the tick, and draws it without presenting it.
bool harness_draw(Harness *harness, int64_t tick, Error *error);
void harness_finish_frame(Harness *harness);

// Goes to the tick, draws it with `graphics` and waits until it is finished.
bool harness_time_frame(Harness *harness, Graphics *graphics, int64_t tick, float alpha,
                        FrameSample *sample, Error *error);

// Draws the tick before this one a few times. After a jump, that compiles shaders and fills caches.
bool harness_warm_up(Harness *harness, int64_t tick, Error *error);
