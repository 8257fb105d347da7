#include "app/benchmark/harness.h"

#include "app/graphics/warm_up.h"
#include "engine/platform/clock.h"
#include "engine/platform/signals.h"

#include <time.h>
#include <unistd.h>

static bool open_window(Harness *harness, Error *error) {
    const Options *options = harness->options;
    harness->window =
        window_open((WindowOptions){harness->width, harness->height, options->fullscreen,
                                    .unsynced = !options->paced, .name = "Beholder"},
                    error);
    if (!harness->window) return false;
    if (graphics_open(&harness->graphics, window_gl_function, options, error)) return true;
    window_close(harness->window);
    return false;
}

bool harness_open(Harness *harness, const Options *options, Error *error) {
    *harness =
        (Harness){.options = options, .shows_progress = isatty(STDERR_FILENO) && !os_in_browser()};
    options_frame_size(options, &harness->width, &harness->height);
    bool opened =
        workload_open(&harness->workload, options, error) &&
        (options->headless ? offscreen_open(&harness->offscreen, &harness->graphics, options, error)
                           : open_window(harness, error));
    if (!opened) workload_close(&harness->workload);
    harness->workload.scenes[0] = &harness->graphics.scene;
    signals_catch();
    return opened;
}

void harness_close(Harness *harness) {
    progress_clear(&harness->progress);
    if (harness->window) {
        graphics_close(&harness->graphics);
        window_close(harness->window);
    } else {
        offscreen_close(&harness->offscreen, &harness->graphics);
    }
    workload_close(&harness->workload);
}

bool harness_open_twin(Harness *harness, Graphics *twin, const Options *options, Error *error) {
    GlLoader loader = harness->window ? window_gl_function : headless_gl_function;
    if (!graphics_open(twin, loader, options, error)) return false;
    twin->target = harness->graphics.target;
    harness->workload.scenes[1] = &twin->scene;
    return true;
}

// False if it has been closed.
static bool poll_window(Harness *harness) {
    window_poll(harness->window, 0);
    for (WindowEvent event; window_next_event(harness->window, &event);)
        continue;
    WindowStatus status = window_status(harness->window);
    if (status.width > 0 && status.height > 0) {
        harness->width = status.width;
        harness->height = status.height;
    }
    return !status.close_requested;
}

bool harness_poll(Harness *harness, const char *task, double progress, Error *error) {
    if (harness->shows_progress) progress_show(&harness->progress, task, progress);
    return (!signals_quit_requested() && (!harness->window || poll_window(harness))) ||
           error_set(error, "interrupted, so there is no result");
}

bool harness_draw(Harness *harness, int64_t tick, Error *error) {
    workload_go_to(&harness->workload, tick);
    workload_compose(&harness->workload, &harness->graphics, harness->width, harness->height, 1);
    return graphics_draw(&harness->graphics, error);
}

void harness_finish_frame(Harness *harness) {
    if (harness->window) window_present(harness->window);
    driver_finish();
}

static float milliseconds_since(double start) {
    return (float)((clock_seconds() - start) * 1000);
}

bool harness_time_frame(Harness *harness, Graphics *graphics, int64_t tick, float alpha,
                        FrameSample *sample, Error *error) {
    *sample = (FrameSample){.tick = tick, .width = harness->width, .height = harness->height};
    clock_t processor_start = clock();
    double start = clock_seconds();
    workload_go_to(&harness->workload, tick);
    double ticked = clock_seconds();
    workload_compose(&harness->workload, graphics, harness->width, harness->height, alpha);
    sample->ms[TIMING_BUILD] = milliseconds_since(ticked);
    if (!graphics_draw(graphics, error)) return false;
    sample->ms[TIMING_CPU] = milliseconds_since(start);
    harness_finish_frame(harness);
    sample->ms[TIMING_FRAME] = milliseconds_since(start);
    sample->processor_ms = (float)(clock() - processor_start) * 1000 / CLOCKS_PER_SEC;
    sample->stage = harness->workload.run.state.stage + 1;
    sample->counts = graphics->renderer->counts;
    return true;
}

bool harness_warm_up(Harness *harness, int64_t tick, Error *error) {
    for (WarmUp warm_up = {0}; !warm_up_is_over(&warm_up);) {
        if (!harness_draw(harness, tick - 1, error)) return false;
        harness_finish_frame(harness);
        warm_up_count_frame(&warm_up, &harness->graphics);
    }
    return true;
}
