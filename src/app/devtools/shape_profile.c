#include "app/devtools/shape_profile.h"

#include "engine/gl/profiler.h"
#include "engine/platform/clock.h"

#include <math.h>

// Play stops while a profile is taken, so a large frame's pixels are estimated.
enum { MAX_COUNTED_PIXELS = 250000 };

// However slow the machine, profiles take no more than a small share of the time.
static const double MIN_SECONDS_BETWEEN = 3, MAX_SHARE = 0.05;

static ProfileSubject subject_of(const Graphics *graphics) {
    return (ProfileSubject){graphics->renderer->programs.built, graphics->view,
                            (int)graphics->list.width, (int)graphics->list.height};
}

static bool has_new_subject(const ShapeProfile *profile, const Graphics *graphics) {
    ProfileSubject old = profile->subject, now = subject_of(graphics);
    return old.programs_built != now.programs_built || old.view != now.view ||
           old.width != now.width || old.height != now.height;
}

void shape_profile_follow(ShapeProfile *profile, const Graphics *graphics) {
    if (has_new_subject(profile, graphics)) *profile = (ShapeProfile){subject_of(graphics)};
    warm_up_count_frame(&profile->warm_up, graphics);
}

bool shape_profile_is_due(const ShapeProfile *profile, const Graphics *graphics) {
    return !has_new_subject(profile, graphics) && warm_up_is_over(&profile->warm_up) &&
           clock_seconds() > profile->due;
}

static void list_costs(Profiler *profiler, double frame_pixels, FrameCosts *costs) {
    ShapeCost total = profiler_total(profiler);
    *costs = (FrameCosts){.total_ms = (float)total.milliseconds,
                          .overdraw = (float)(total.pixels / frame_pixels)};
    profiler_sort(profiler);
    for (size_t i = 0; i < profiler->shapes.count; i++) {
        ShapeCost shape = profiler->shapes.items[i];
        if (i < MAX_COST_ROWS) costs->rows[costs->count++] = (CostRow){shape.pass, shape.file};
        CostRow *row = &costs->rows[costs->count - 1];
        if (i == MAX_COST_ROWS) *row = (CostRow){"", "the rest", row->ms, row->pixels};
        row->ms += (float)shape.milliseconds;
        row->pixels += (float)shape.pixels;
    }
}

bool shape_profile_take(ShapeProfile *profile, Graphics *graphics, FrameCosts *costs,
                        Error *error) {
    double start = clock_seconds();
    Profiler profiler = {MAX_COUNTED_PIXELS};
    DebugView view = graphics->debug_view;
    graphics->debug_view = DEBUG_NONE;
    profiler_begin_frame(&profiler, graphics->renderer);
    bool drawn = graphics_draw(graphics, error);
    profiler_end_frame(&profiler, graphics->renderer);
    graphics->debug_view = view;
    list_costs(&profiler, (double)graphics->list.width * graphics->list.height, costs);
    profiler_free(&profiler);
    // A subject's first profile also compiles shaders, so it is no guide to the cost of the next.
    double rest = profile->due == 0 ? 0 : (clock_seconds() - start) / MAX_SHARE;
    profile->due = clock_seconds() + fmax(rest, MIN_SECONDS_BETWEEN);
    return drawn;
}
