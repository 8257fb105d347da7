// What to draw: a moment of a run, and how to look at it.
#pragma once

#include "engine/draw/shape.h"
#include "game/course/sign.h"
#include "game/run/race.h"
#include "game/save/view.h"
#include "game/sim/terrain.h"

typedef struct {
    bool reduced_motion;
    bool high_contrast;
} Style;

// A zeroed one shows every sign, and names the default keys.
typedef struct {
    ControlNames controls;
    int stages_learnt; // whose lessons the player no longer needs
    float inset;       // pixels at the foot of the frame that signs keep clear of
} SignOptions;

typedef struct {
    const Run *run;
    Rivals rivals;
    float alpha;           // from the previous tick (0) to the current one (1)
    float linger;          // seconds for which the current tick has been held, as after a death
    double scenery_lead;   // seconds that the scenery has run on while play waited for an editor
    const Shape *backdrop; // in place of the side view's sky, or NULL
    View view;
    Style style;
    bool hide_hud; // behind a title menu
    int width, height;
    float touch_scale; // as in a DrawList
    SignOptions signs;
} FrameInput;

// The eye's foot, interpolated between two ticks, except across a respawn.
Point frame_eye(const FrameInput *frame, const Run *run);

// A block, interpolated between two ticks.
Block frame_block(const FrameInput *frame, int64_t index);

// Seconds since the run began.
double frame_seconds(const FrameInput *frame);

// The clock for scenery: clouds, weather and all else that has no effect on play.
double frame_scenery_seconds(const FrameInput *frame);
