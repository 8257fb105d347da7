#include "app/benchmark/measurement.h"

#include "engine/platform/png.h"

#include <stdio.h>

enum {
    FRAMES_A_GPU_SAMPLE = 4,
    FRAMES_A_PROFILE = 100,
    MAX_PROFILES_A_CLIP = 3,
};

static int every_frame(const Measurement *m) {
    return m->harness->workload.frames;
}

// Play never jumps between stages, so the misses that a jump causes are left out of the counts.
static bool begin_clip(Measurement *m, int64_t tick, Error *error) {
    Atlas *atlas = &m->harness->graphics.sprites.atlas;
    CacheReport before = cache_report(atlas);
    if (!harness_warm_up(m->harness, tick, error)) return false;
    if (m->step > 0) cache_report_leave_out(&m->report->cache, before, cache_report(atlas));
    m->pacer = pacer_start(m->harness, m->pacer.keys);
    return true;
}

static bool time_frame(Measurement *m, Error *error) {
    Harness *harness = m->harness;
    int64_t tick = workload_tick_of(&harness->workload, m->step);
    if (workload_starts_clip(&harness->workload, m->step) && !begin_clip(m, tick, error))
        return false;
    FrameSample *sample = array_extend(&m->report->frames, 1);
    if (!sample) return error_set(error, "out of memory");
    return harness->options->paced
               ? pacer_time_frame(&m->pacer, harness, m->report, sample, error)
               : harness_time_frame(harness, &harness->graphics, tick, 1, sample, error);
}

static int once(const Measurement *m) {
    (void)m;
    return 1;
}

// A presented frame is gone, so the last one is drawn again.
static bool end_timing(Measurement *m, Error *error) {
    Harness *harness = m->harness;
    cache_report_add(&m->report->cache, cache_report(&harness->graphics.sprites.atlas));
    const char *path = harness->options->screenshot;
    return !path || (harness_draw(harness, harness->workload.tick, error) &&
                     graphics_save(&harness->graphics, path, error));
}

// The suite's table shows only the frame times.
static bool wants_details(const Measurement *m) {
    const Options *options = m->harness->options;
    return !options->suite || options->json || options->report;
}

static int gpu_samples(const Measurement *m) {
    if (!wants_details(m)) return 0;
    return gpu_timer_available() ? (every_frame(m) - 1) / FRAMES_A_GPU_SAMPLE + 1 : 0;
}

static bool time_gpu(Measurement *m, Error *error) {
    Harness *harness = m->harness;
    int64_t tick = workload_tick_of(&harness->workload, m->step * FRAMES_A_GPU_SAMPLE);
    bool jumps = tick != harness->workload.tick + FRAMES_A_GPU_SAMPLE;
    if (jumps && !harness_warm_up(harness, tick, error)) return false;
    workload_go_to(&harness->workload, tick);
    workload_compose(&harness->workload, &harness->graphics, harness->width, harness->height, 1);
    gpu_timer_start(&m->timer);
    if (!graphics_draw(&harness->graphics, error)) return false;
    gpu_timer_stop(&m->timer);
    harness_finish_frame(harness);
    double milliseconds;
    return !gpu_timer_collect(&m->timer, &milliseconds) ||
           array_push(&m->report->gpu_ms, (float)milliseconds) || error_set(error, "out of memory");
}

static int profile_count(const Measurement *m) {
    int clips = m->harness->workload.clip_count;
    int wanted = every_frame(m) / (FRAMES_A_PROFILE * clips);
    return clips * (wanted < 1 ? 1 : wanted < MAX_PROFILES_A_CLIP ? wanted : MAX_PROFILES_A_CLIP);
}

static int profiles(const Measurement *m) {
    return wants_details(m) ? profile_count(m) : 0;
}

static bool profile_frame(Measurement *m, Error *error) {
    Harness *harness = m->harness;
    Renderer *renderer = harness->graphics.renderer;
    int frame = (2 * m->step + 1) * every_frame(m) / (2 * profile_count(m));
    int64_t tick = workload_tick_of(&harness->workload, frame);
    if (!harness_warm_up(harness, tick, error)) return false;
    profiler_begin_frame(&m->profiler, renderer);
    bool drawn = harness_draw(harness, tick, error);
    profiler_end_frame(&m->profiler, renderer);
    m->report->profiled_pixels += (double)harness->width * harness->height;
    if (!drawn || m->profiler.frames < profile_count(m)) return drawn;
    return report_take_profile(m->report, &m->profiler) || error_set(error, "out of memory");
}

static int once_for_a_page(const Measurement *m) {
    return m->harness->options->report ? 1 : 0;
}

static bool picture_worst_frame(Measurement *m, Error *error) {
    Harness *harness = m->harness;
    if (!harness_draw(harness, report_worst_frame(m->report)->tick, error)) return false;
    uint8_t *pixels = target_read(harness->width, harness->height);
    if (pixels) m->report->worst_picture = png_base64(pixels, harness->width, harness->height);
    free(pixels);
    return m->report->worst_picture || error_set(error, "out of memory");
}

static const struct {
    const char *task;
    int (*steps)(const Measurement *m);
    bool (*step)(Measurement *m, Error *error);
} PASSES[] = {
    {"Timing frames", every_frame, time_frame},
    {"Timing frames", once, end_timing},
    {"Timing the GPU", gpu_samples, time_gpu},
    {"Profiling shapes", profiles, profile_frame},
    {"Making the report", once_for_a_page, picture_worst_frame},
};

Measurement measurement_start(Harness *harness, Report *report) {
    const char *renderer = os_in_browser() ? os_renderer_name() : driver_name();
    *report = (Report){
        .options = *harness->options,
        .setup = harness->workload.source.setup,
        .circles = workload_circles(harness->options),
        .software = driver_name_is_software(renderer),
        .refresh_rate = harness->window ? window_refresh_rate(harness->window) : 0,
    };
    snprintf(report->renderer, sizeof report->renderer, "%s", renderer);
    snprintf(report->driver, sizeof report->driver, "%s", driver_version());
    return (Measurement){harness, report};
}

void measurement_close(Measurement *measurement) {
    gpu_timer_free(&measurement->timer);
    profiler_free(&measurement->profiler);
}

bool measurement_is_done(const Measurement *measurement) {
    return measurement->pass == sizeof PASSES / sizeof *PASSES;
}

bool measurement_step(Measurement *m, Error *error) {
    double progress = (double)m->step / PASSES[m->pass].steps(m);
    if (!harness_poll(m->harness, PASSES[m->pass].task, progress, error) ||
        !PASSES[m->pass].step(m, error))
        return false;
    for (m->step++; !measurement_is_done(m) && m->step >= PASSES[m->pass].steps(m); m->step = 0)
        m->pass++;
    return true;
}
