// The developer's keys, F3 to F8: the overlay, the debug views, and control of time.
// A zeroed Workbench is ready for use.
#pragma once

#include "app/picture.h"
#include "app/session.h"
#include "gl/timer.h"
#include "platform/window_events.h"
#include "play/history.h"
#include "scene/overlay.h"

typedef struct {
    History history;
    Readings readings;
    GpuTimer timer;
    double frame_began; // by clock_seconds
    DebugView debug_view;
    bool shows_overlay;
    bool frozen, rewinding;
    int slowness;       // time runs at a quarter to this power
    int steps;          // asked for and not yet taken
    double rewind_owed; // seconds
} Workbench;

// True if the event was one of the workbench's keys.
bool workbench_take_event(Workbench *bench, Session *session, WindowEvent event);

// How many of a frame's `seconds` should pass in the match. This also rewinds.
double workbench_pass_time(Workbench *bench, Session *session, double seconds);

// Call until it returns false, and tick once for each true.
bool workbench_take_step(Workbench *bench);

// In place of picture_draw. `began` is when the frame's work started.
bool workbench_draw(Workbench *bench, Picture *picture, const Run *run, double began,
                    Problem *problem);
