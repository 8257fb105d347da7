// What to draw: a moment of a run, and how to look at it.
#pragma once

#include "game/run/run.h"
#include "game/save/view.h"
#include "game/sim/terrain.h"

typedef struct {
    bool reduced_motion;
    bool high_contrast;
} Style;

typedef struct {
    const Run *run;
    const Run *ghost; // or NULL
    float alpha;      // from the previous tick (0) to the current one (1)
    float linger;     // seconds for which the current tick has been held, as after a death
    View view;
    Style style;
    bool hide_hud; // behind a title menu
    int width, height;
} FrameInput;

// The eye's foot between two ticks. It does not glide to a respawn.
Point frame_eye(const FrameInput *frame, const Run *run);

// A block between two ticks.
Block frame_block(const FrameInput *frame, int64_t index);

// Seconds since the run began.
double frame_seconds(const FrameInput *frame);
