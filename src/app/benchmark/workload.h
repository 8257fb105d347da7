// What a benchmark draws: the circles, or a run whose input is known before the clock starts. Any
// frame of it can be drawn again.
#pragma once

#include "app/graphics/graphics.h"
#include "app/run/input_source.h"

enum { MAX_WORKLOAD_SCENES = 2 };

typedef struct {
    const Options *options;
    InputSource source; // always replaying
    Race race;
    Run run;
    Scene *scenes[MAX_WORKLOAD_SCENES]; // that follow the run; the caller sets the first at least
    int frames;

    // The frames are shared among clips of consecutive ticks: one in each stage, or just one.
    int clip_count;
    int64_t clip_starts[STAGE_COUNT];
    int64_t landmarks[STAGE_COUNT]; // ticks spread over the run, whatever the number of frames
    int64_t tick;                   // goes on counting when a short replay starts again
} Workload;

// Close it whatever the result.
bool workload_open(Workload *workload, const Options *options, Error *error);
void workload_close(Workload *workload);

bool workload_starts_clip(const Workload *workload, int frame);
int64_t workload_tick_of(const Workload *workload, int frame);

// Plays on to the tick, from the start if it is an earlier one.
void workload_go_to(Workload *workload, int64_t tick);

// Builds the draw list. `alpha` is as in FrameInput.
void workload_compose(const Workload *workload, Graphics *graphics, int width, int height,
                      float alpha);

int workload_circles(const Options *options);
