#include "app/benchmark.h"

#include "app/benchmark_report.h"
#include "app/offscreen.h"
#include "app/pilot.h"
#include "gl/timer.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "platform/window.h"
#include "scene/circles.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    GAME_FRAMES = 2000,
    CIRCLES_FRAMES = 100,
    USUAL_CIRCLES = 20000,
    FIXED_SEED = 1,
    WARM_UP_FRAMES = 3,
    GPU_PASS_SHARE = 4, // the GPU is timed on one frame in this many
};

typedef struct {
    const Options *options;
    Pilot pilot; // always replaying, for the game scene
    Run run;
    Picture picture;
    Window *window; // or NULL
    GpuTimer timer;
    Report report;
    size_t frames;
    bool shows_progress;
    double progress_at;
} Benchmark;

// Searching is not drawing, so the autopilot plays before the clock starts.
static bool prepare_input(Benchmark *benchmark, Problem *problem) {
    Options options = *benchmark->options;
    options.autopilot = !options.replay;
    if (!options.has_seed) options.setup.seed = FIXED_SEED;
    options.has_seed = true;
    Pilot *pilot = &benchmark->pilot;
    if (!pilot_open(pilot, &options, problem)) return false;
    if (options.replay)
        return pilot->replay.ticks > 0 || problem_at(problem, options.replay, 0, "has no ticks");
    pilot->records = true;
    Run run = run_start(pilot->setup);
    while ((size_t)run.state.tick < benchmark->frames && !run.state.over &&
           !signals_quit_requested())
        pilot_step(pilot, &run, (Input){0});
    pilot->replay = pilot->recording;
    pilot->recording = (Replay){0};
    pilot->records = false;
    pilot->replaying = true;
    return true;
}

static void restart(Benchmark *benchmark) {
    benchmark->run = run_start(benchmark->pilot.setup);
    pilot_rejoin(&benchmark->pilot, &benchmark->run);
}

// A replay that is shorter than the benchmark starts again.
static void advance(Benchmark *benchmark) {
    if (benchmark->options->scene != BENCHMARK_GAME) return;
    if (benchmark->run.state.tick == benchmark->pilot.replay.ticks) restart(benchmark);
    pilot_step(&benchmark->pilot, &benchmark->run, (Input){0});
    scene_tick(&benchmark->picture.scene, &benchmark->run);
}

static bool draw(Benchmark *benchmark, size_t frame, Problem *problem) {
    const Options *options = benchmark->options;
    Picture *picture = &benchmark->picture;
    int width = benchmark->report.width, height = benchmark->report.height;
    if (options->scene == BENCHMARK_CIRCLES) {
        draw_list_begin(&picture->list, width, height);
        circles_draw(&picture->list, options->count ? options->count : USUAL_CIRCLES, (int)frame);
    } else {
        picture_compose(picture, &(Shot){.run = &benchmark->run,
                                         .alpha = 1,
                                         .view = options->view,
                                         .width = width,
                                         .height = height});
    }
    return picture_draw(picture, problem);
}

static void finish(Benchmark *benchmark) {
    if (benchmark->window) window_present(benchmark->window);
    driver_finish();
}

static bool keep_going(Benchmark *benchmark, const char *pass, size_t frame) {
    double now = clock_seconds();
    if (benchmark->shows_progress && now > benchmark->progress_at) {
        fprintf(stderr, "\r%s %3zu%%", pass, frame * 100 / benchmark->frames);
        benchmark->progress_at = now + 0.1;
    }
    if (!benchmark->window) return !signals_quit_requested();
    window_poll(benchmark->window, 0);
    for (WindowEvent event; window_next_event(benchmark->window, &event);) {
    }
    WindowStatus status = window_status(benchmark->window);
    if (status.width > 0 && status.height > 0) {
        benchmark->report.width = status.width;
        benchmark->report.height = status.height;
    }
    return !signals_quit_requested() && !status.close_requested;
}

static CacheReport cache_report(const Atlas *atlas) {
    return (CacheReport){(double)atlas->hits,
                         (double)atlas->misses,
                         (double)atlas->evictions,
                         atlas_use(atlas),
                         ATLAS_COLUMNS * atlas->cell_width,
                         ATLAS_ROWS * atlas->cell_height};
}

static bool time_frames(Benchmark *benchmark, Problem *problem) {
    Report *report = &benchmark->report;
    for (size_t i = 0; i < benchmark->frames && keep_going(benchmark, "Timing frames", i); i++) {
        double start = clock_seconds();
        advance(benchmark);
        if (!draw(benchmark, i, problem)) return false;
        double submitted = clock_seconds();
        finish(benchmark);
        report->frame.milliseconds[report->frame.count++] = (clock_seconds() - start) * 1000;
        report->cpu.milliseconds[report->cpu.count++] = (submitted - start) * 1000;
        DrawCounts counts = benchmark->picture.renderer.counts;
        report->draw_calls += counts.draw_calls;
        report->instances += counts.instances;
        report->upload_bytes += (double)counts.upload_bytes;
    }
    report->cache = cache_report(&benchmark->picture.sprites.atlas);
    return report->frame.count > 0 || problem_set(problem, "stopped before the first frame");
}

// Queries cost time of their own, so they get a second pass over the same run.
static bool time_gpu(Benchmark *benchmark, Problem *problem) {
    Timings *gpu = &benchmark->report.gpu;
    if (!gpu_timer_available()) return true;
    restart(benchmark);
    for (size_t i = 0; i < benchmark->frames && keep_going(benchmark, "Timing the GPU", i); i++) {
        advance(benchmark);
        if (i % GPU_PASS_SHARE != 0) continue;
        gpu_timer_start(&benchmark->timer);
        if (!draw(benchmark, i, problem)) return false;
        gpu_timer_stop(&benchmark->timer);
        finish(benchmark);
        double milliseconds;
        if (gpu_timer_collect(&benchmark->timer, &milliseconds))
            gpu->milliseconds[gpu->count++] = (float)milliseconds;
    }
    return true;
}

// The first frames compile shaders.
static bool warm_up(Benchmark *benchmark, Problem *problem) {
    restart(benchmark);
    for (size_t i = 0; i < WARM_UP_FRAMES && keep_going(benchmark, "Warming up", 0); i++) {
        if (!draw(benchmark, i, problem)) return false;
        finish(benchmark);
    }
    return true;
}

// A presented frame is gone, so the last one is drawn again.
static bool save_last_frame(Benchmark *benchmark, Problem *problem) {
    const char *path = benchmark->options->screenshot;
    return !path || (draw(benchmark, benchmark->report.frame.count - 1, problem) &&
                     picture_save(&benchmark->picture, path, problem));
}

static bool measure(Benchmark *benchmark, Problem *problem) {
    Report *report = &benchmark->report;
    float *samples = malloc(3 * benchmark->frames * sizeof *samples);
    if (!samples) return problem_set(problem, "out of memory");
    report->frame.milliseconds = samples;
    report->cpu.milliseconds = samples + benchmark->frames;
    report->gpu.milliseconds = samples + 2 * benchmark->frames;
    report->renderer = driver_name();
    report->software = driver_is_software();
    bool done = warm_up(benchmark, problem) && time_frames(benchmark, problem) &&
                save_last_frame(benchmark, problem) && time_gpu(benchmark, problem);
    if (benchmark->shows_progress) fputs("\r                    \r", stderr);
    if (done && benchmark->options->json)
        done = report_print_json(report, problem);
    else if (done)
        report_print(report);
    gpu_timer_free(&benchmark->timer);
    free(samples);
    return done;
}

static bool measure_headless(Benchmark *benchmark, Problem *problem) {
    Offscreen offscreen;
    if (!offscreen_open(&offscreen, &benchmark->picture, benchmark->options, problem)) return false;
    benchmark->report.width = offscreen.width;
    benchmark->report.height = offscreen.height;
    bool done = measure(benchmark, problem);
    offscreen_close(&offscreen, &benchmark->picture);
    return done;
}

static bool measure_in_window(Benchmark *benchmark, Problem *problem) {
    const Options *options = benchmark->options;
    Report *report = &benchmark->report;
    options_frame_size(options, &report->width, &report->height);
    benchmark->window = window_open(
        (WindowOptions){report->width, report->height, options->fullscreen, .unsynced = true},
        problem);
    if (!benchmark->window) return false;
    report->windowed = true;
    report->refresh_rate = window_refresh_rate(benchmark->window);
    bool done = picture_open(&benchmark->picture, window_gl_function, options, problem);
    if (done) {
        done = measure(benchmark, problem);
        picture_close(&benchmark->picture);
    }
    window_close(benchmark->window);
    return done;
}

bool benchmark_run(const Options *options, Problem *problem) {
    bool game = options->scene == BENCHMARK_GAME;
    int64_t asked = options->frames ? options->frames : options->ticks;
    Benchmark benchmark = {
        .options = options,
        .frames = (size_t)(asked  ? asked
                           : game ? GAME_FRAMES
                                  : CIRCLES_FRAMES),
        .shows_progress = isatty(STDERR_FILENO),
    };
    if (options->screenshot && !file_check_writable(options->screenshot, problem)) return false;
    bool done = !game || prepare_input(&benchmark, problem);
    if (game && options->replay && !asked) {
        int64_t ticks = benchmark.pilot.replay.ticks;
        benchmark.frames = (size_t)(ticks < FRAMES_MOST ? ticks : FRAMES_MOST);
    }
    char scene[64] = "circles";
    if (game)
        snprintf(scene, sizeof scene, "%s in the %s view", mode_name(benchmark.pilot.setup.mode),
                 view_name(options->view));
    benchmark.report.scene = scene;
    done = done && (options->headless ? measure_headless : measure_in_window)(&benchmark, problem);
    pilot_close(&benchmark.pilot);
    return done;
}
