// What each shape of each pass costs, in time and in pixels shaded. It draws every shape again by
// itself, offscreen, and waits for it, so a profiled frame is slow and must not be timed.
// A zeroed Profiler is ready for use.
#pragma once

#include "engine/gl/renderer.h"

// Sums over the profiled frames.
typedef struct {
    const char *pass, *file;
    double milliseconds; // to cut it and draw it
    double pixels;
} ShapeCost;

typedef struct {
    int max_counted_pixels; // a larger pass's pixels are estimated from this many; 0 for no limit

    ARRAY(ShapeCost) shapes;
    int frames;

    Target canvases[2]; // without and with a depth buffer
    Target counter;
} Profiler;

// Every pass that the renderer draws between these two is profiled, as one frame.
void profiler_begin_frame(Profiler *profiler, Renderer *renderer);
void profiler_end_frame(Profiler *profiler, Renderer *renderer);

// Puts the dearest shape first.
void profiler_sort(Profiler *profiler);

// The shapes' sums, with no names.
ShapeCost profiler_total(const Profiler *profiler);

// Forgets the costs too. Needs the GL context.
void profiler_free(Profiler *profiler);
