#include "app/benchmark/benchmark.h"

#include "app/benchmark/benchmark_report.h"
#include "app/graphics/offscreen.h"
#include "app/run/tick.h"
#include "engine/gl/timer.h"
#include "engine/platform/clock.h"
#include "engine/platform/files.h"
#include "engine/platform/signals.h"
#include "engine/platform/window.h"
#include "game/view/circles.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    GAME_FRAMES = 2000,
    CIRCLES_FRAMES = 100,
    DEFAULT_CIRCLES = 20000,
    FIXED_SEED = 1,
    WARM_UP_FRAMES = 3,
    GPU_PASS_SHARE = 4, // the GPU is timed on one frame in this many
};

typedef struct {
    const Options *options;
    InputSource source; // always replaying, for the game scene
    Run run;
    Race race;
    Graphics graphics;
    Window *window; // or NULL
    GpuTimer timer;
    Report report;
    size_t frames;
    bool shows_progress, interrupted;
    double progress_at;
} Benchmark;

// Searching is not drawing, so the autopilot plays before the clock starts.
static bool prepare_input(Benchmark *benchmark, Error *error) {
    Options options = *benchmark->options;
    options.autopilot = !options.replay;
    InputSource *source = &benchmark->source;
    if (!input_source_open(source, &options, error)) return false;
    if (!options.has_seed && !options.replay && !options.course) source->setup.seed = FIXED_SEED;
    if (!input_source_load_ghosts(source, &options, &benchmark->race, error)) return false;
    if (options.replay)
        return source->replay.ticks > 0 || error_at(error, options.replay, 0, "has no ticks");
    source->records = true;
    Run run = run_start(source->setup);
    while ((size_t)run.state.tick < benchmark->frames && !run.state.over)
        tick_run(&run, source, (Input){0}, &(Followers){0});
    source->replay = source->recording;
    source->recording = (Replay){0};
    source->records = false;
    source->replaying = true;
    return true;
}

static void restart(Benchmark *benchmark) {
    benchmark->run = run_start(benchmark->source.setup);
    input_source_rejoin(&benchmark->source, &benchmark->run);
}

// A replay that is shorter than the benchmark starts again.
static void advance(Benchmark *benchmark) {
    if (benchmark->options->scene != BENCHMARK_GAME) return;
    if (benchmark->run.state.tick == benchmark->source.replay.ticks) restart(benchmark);
    tick_run(&benchmark->run, &benchmark->source, (Input){0},
             &(Followers){.race = &benchmark->race, .scene = &benchmark->graphics.scene});
}

static bool draw(Benchmark *benchmark, size_t number, Error *error) {
    const Options *options = benchmark->options;
    Graphics *graphics = &benchmark->graphics;
    int width = benchmark->report.width, height = benchmark->report.height;
    if (options->scene == BENCHMARK_CIRCLES) {
        draw_list_begin(&graphics->list, width, height);
        circles_draw(&graphics->list, options->count ? options->count : DEFAULT_CIRCLES,
                     (int)number);
    } else {
        graphics_compose(graphics, &(FrameInput){.run = &benchmark->run,
                                                 .rivals = race_rivals(&benchmark->race,
                                                                       benchmark->run.setup, false),
                                                 .alpha = 1,
                                                 .view = options->view,
                                                 .width = width,
                                                 .height = height});
    }
    return graphics_draw(graphics, error);
}

static void finish(Benchmark *benchmark) {
    if (benchmark->window) window_present(benchmark->window);
    driver_finish();
}

static bool keep_going(Benchmark *benchmark, const char *pass, size_t number) {
    double now = clock_seconds();
    if (benchmark->shows_progress && now > benchmark->progress_at) {
        fprintf(stderr, "\r%s %3zu%%", pass, number * 100 / benchmark->frames);
        benchmark->progress_at = now + 0.1;
    }
    benchmark->interrupted |= signals_quit_requested();
    if (!benchmark->window) return !benchmark->interrupted;
    window_poll(benchmark->window, 0);
    for (WindowEvent event; window_next_event(benchmark->window, &event);) {
    }
    WindowStatus status = window_status(benchmark->window);
    if (status.width > 0 && status.height > 0) {
        benchmark->report.width = status.width;
        benchmark->report.height = status.height;
    }
    benchmark->interrupted |= status.close_requested;
    return !benchmark->interrupted;
}

static CacheReport cache_report(const Atlas *atlas) {
    return (CacheReport){(double)atlas->hits,
                         (double)atlas->misses,
                         (double)atlas->evictions,
                         atlas_use(atlas),
                         ATLAS_COLUMNS * atlas->cell_width,
                         ATLAS_ROWS * atlas->cell_height};
}

static bool time_frames(Benchmark *benchmark, Error *error) {
    Report *report = &benchmark->report;
    for (size_t i = 0; i < benchmark->frames && keep_going(benchmark, "Timing frames", i); i++) {
        double start = clock_seconds();
        advance(benchmark);
        if (!draw(benchmark, i, error)) return false;
        double submitted = clock_seconds();
        finish(benchmark);
        report->frame.milliseconds[report->frame.count++] = (clock_seconds() - start) * 1000;
        report->cpu.milliseconds[report->cpu.count++] = (submitted - start) * 1000;
        DrawCounts counts = benchmark->graphics.renderer->counts;
        report->draw_calls += counts.draw_calls;
        report->instances += counts.instances;
        report->upload_bytes += (double)counts.upload_bytes;
    }
    report->cache = cache_report(&benchmark->graphics.sprites.atlas);
    return !benchmark->interrupted;
}

// Queries cost time of their own, so they get a second pass over the same run.
static bool time_gpu(Benchmark *benchmark, Error *error) {
    Timings *gpu = &benchmark->report.gpu;
    if (!gpu_timer_available()) return true;
    restart(benchmark);
    for (size_t i = 0; i < benchmark->frames && keep_going(benchmark, "Timing the GPU", i); i++) {
        advance(benchmark);
        if (i % GPU_PASS_SHARE != 0) continue;
        gpu_timer_start(&benchmark->timer);
        if (!draw(benchmark, i, error)) return false;
        gpu_timer_stop(&benchmark->timer);
        finish(benchmark);
        double milliseconds;
        if (gpu_timer_collect(&benchmark->timer, &milliseconds))
            gpu->milliseconds[gpu->count++] = (float)milliseconds;
    }
    return !benchmark->interrupted;
}

// The first frames compile shaders.
static bool warm_up(Benchmark *benchmark, Error *error) {
    restart(benchmark);
    for (size_t i = 0; i < WARM_UP_FRAMES && keep_going(benchmark, "Warming up", 0); i++) {
        if (!draw(benchmark, i, error)) return false;
        finish(benchmark);
    }
    return true;
}

// A presented frame is gone, so the last one is drawn again.
static bool save_last_frame(Benchmark *benchmark, Error *error) {
    const char *path = benchmark->options->screenshot;
    return !path || (draw(benchmark, benchmark->report.frame.count - 1, error) &&
                     graphics_save(&benchmark->graphics, path, error));
}

static bool measure(Benchmark *benchmark, Error *error) {
    Report *report = &benchmark->report;
    float *samples = malloc(3 * benchmark->frames * sizeof *samples);
    if (!samples) return error_set(error, "out of memory");
    report->frame.milliseconds = samples;
    report->cpu.milliseconds = samples + benchmark->frames;
    report->gpu.milliseconds = samples + 2 * benchmark->frames;
    report->renderer = driver_name();
    report->software = driver_is_software();
    signals_catch();
    bool done = warm_up(benchmark, error) && time_frames(benchmark, error) &&
                save_last_frame(benchmark, error) && time_gpu(benchmark, error);
    if (benchmark->shows_progress) fputs("\r                    \r", stderr);
    if (benchmark->interrupted) error_set(error, "interrupted, so there is no result");
    if (done && benchmark->options->json)
        done = report_print_json(report, error);
    else if (done)
        report_print(report);
    gpu_timer_free(&benchmark->timer);
    free(samples);
    return done;
}

static bool measure_headless(Benchmark *benchmark, Error *error) {
    Offscreen offscreen;
    if (!offscreen_open(&offscreen, &benchmark->graphics, benchmark->options, error)) return false;
    benchmark->report.width = offscreen.width;
    benchmark->report.height = offscreen.height;
    bool done = measure(benchmark, error);
    offscreen_close(&offscreen, &benchmark->graphics);
    return done;
}

static bool measure_in_window(Benchmark *benchmark, Error *error) {
    const Options *options = benchmark->options;
    Report *report = &benchmark->report;
    options_frame_size(options, &report->width, &report->height);
    benchmark->window =
        window_open((WindowOptions){report->width, report->height, options->fullscreen,
                                    .unsynced = true, .name = "Beholder"},
                    error);
    if (!benchmark->window) return false;
    report->windowed = true;
    report->refresh_rate = window_refresh_rate(benchmark->window);
    bool done = graphics_open(&benchmark->graphics, window_gl_function, options, error);
    if (done) {
        done = measure(benchmark, error);
        graphics_close(&benchmark->graphics);
    }
    window_close(benchmark->window);
    return done;
}

bool benchmark_run(const Options *options, Error *error) {
    bool game = options->scene == BENCHMARK_GAME;
    int64_t asked = options->frames ? options->frames : options->ticks;
    Benchmark benchmark = {
        .options = options,
        .frames = (size_t)(asked  ? asked
                           : game ? GAME_FRAMES
                                  : CIRCLES_FRAMES),
        .shows_progress = isatty(STDERR_FILENO),
    };
    if (options->screenshot && !file_check_writable(options->screenshot, error)) return false;
    bool done = !game || prepare_input(&benchmark, error);
    if (game && options->replay && !asked) {
        int64_t ticks = benchmark.source.replay.ticks;
        benchmark.frames = (size_t)(ticks < MAX_FRAMES ? ticks : MAX_FRAMES);
    }
    char scene[64] = "circles";
    if (game)
        snprintf(scene, sizeof scene, "%s in the %s view", mode_name(benchmark.source.setup.mode),
                 view_name(options->view));
    benchmark.report.scene = scene;
    done = done && (options->headless ? measure_headless : measure_in_window)(&benchmark, error);
    race_free(&benchmark.race);
    input_source_close(&benchmark.source);
    return done;
}
