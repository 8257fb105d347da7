// The developer's keys, F3 to F9: the overlay, the debug views, and control of time.
// A zeroed DevTools is ready for use.
#pragma once

#include "app/devtools/inspector.h"
#include "app/devtools/shape_profile.h"
#include "app/devtools/time_keys.h"
#include "app/graphics/graphics.h"
#include "engine/gl/timer.h"
#include "engine/platform/window_events.h"
#include "game/ui/overlay.h"

typedef struct {
    TimeKeys time;
    FrameStats stats;
    GpuTimer timer;
    Inspector inspector;
    ShapeProfile profile;
    bool profiled;      // in the last frame, whose times therefore mean nothing
    double frame_began; // by clock_seconds; 0 after idling
    DebugView debug_view;
    bool shows_overlay;
    bool edits_shaders; // so the time keys work without the overlay
} DevTools;

// True if the event was one of these keys, and is for nobody else.
bool devtools_take_event(DevTools *tools, Match *match, WindowEvent event);

// Frees what is in the GL context. The tools can be used again afterwards.
void devtools_close(DevTools *tools);

// Call when a frame is skipped or waited for, so that the wait is not taken for a slow frame.
void devtools_idle(DevTools *tools);

// In place of graphics_draw. `began` is when the frame's work started.
bool devtools_draw(DevTools *tools, Graphics *graphics, const Run *run, double began, Error *error);
