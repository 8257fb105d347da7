// The developer's keys, F3 to F8: the overlay, the debug views, and control of time.
// A zeroed DevTools is ready for use.
#pragma once

#include "app/graphics/graphics.h"
#include "app/window/session.h"
#include "engine/gl/timer.h"
#include "engine/platform/window_events.h"
#include "game/run/history.h"
#include "game/ui/overlay.h"

typedef struct {
    History history;
    FrameStats stats;
    GpuTimer timer;
    double frame_began; // by clock_seconds
    DebugView debug_view;
    bool shows_overlay;
    bool frozen, rewinding;
    int slowness;       // time runs at a quarter to this power
    int steps;          // asked for and not yet taken
    double rewind_owed; // seconds
} DevTools;

// True if the event was one of the workbench's keys.
bool devtools_take_event(DevTools *tools, Session *session, WindowEvent event);

// How many of a frame's `seconds` should pass in the match. This also rewinds.
double devtools_pass_time(DevTools *tools, Session *session, double seconds);

// Call until it returns false, and tick once for each true.
bool devtools_take_step(DevTools *tools);

// In place of graphics_draw. `began` is when the frame's work started.
bool devtools_draw(DevTools *tools, Graphics *graphics, const Run *run, double began, Error *error);
