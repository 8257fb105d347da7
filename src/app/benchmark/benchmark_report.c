#include "app/benchmark/benchmark_report.h"

#include "engine/base/statistics.h"
#include "engine/mesh/sprites.h"
#include "game/sim/state.h"

#include <cJSON.h>
#include <math.h>
#include <stdio.h>

enum { HISTOGRAM_ROWS = 8, HISTOGRAM_WIDTH = 40 };

static Statistics summarise(Timings timings) {
    return statistics_of(timings.milliseconds, timings.count);
}

// Some drivers and compositors wait for the display although the swap interval is 0.
static bool locked_to_refresh(const Report *report) {
    if (report->refresh_rate <= 0) return false;
    double period = 1000.0 / report->refresh_rate;
    return fabs(summarise(report->frame).p50 - period) < 0.03 * period;
}

static void print_timings(const char *name, Timings timings) {
    Statistics s = summarise(timings);
    if (timings.count == 0)
        printf("%-6s   no timer queries\n", name);
    else
        printf("%-6s %8.3f %8.3f %8.3f %8.3f %8.3f\n", name, s.mean, s.p50, s.p95, s.p99, s.max);
}

// The last row takes all that is slower than the 99th percentile.
static void print_histogram(Timings timings) {
    Statistics s = summarise(timings);
    double step = fmax(s.p99 - s.min, 0.001 * HISTOGRAM_ROWS) / (HISTOGRAM_ROWS - 1);
    size_t rows[HISTOGRAM_ROWS] = {0}, tallest = 1;
    for (size_t i = 0; i < timings.count; i++) {
        size_t *row =
            &rows[(int)fmin((timings.milliseconds[i] - s.min) / step, HISTOGRAM_ROWS - 1)];
        if (++*row > tallest) tallest = *row;
    }
    for (int i = 0; i < HISTOGRAM_ROWS; i++) {
        printf("%8.3f%c %7zu ", s.min + i * step, i == HISTOGRAM_ROWS - 1 ? '+' : ' ', rows[i]);
        for (size_t bar = 0; bar * tallest < rows[i] * HISTOGRAM_WIDTH; bar++)
            putchar('#');
        putchar('\n');
    }
}

void report_print(Report *report) {
    double frames = (double)report->frame.count;
    printf("Renderer: %s (%s)\n", report->renderer,
           report->software ? "software rendering, no GPU" : "hardware");
    printf("Scene:    %s, %dx%d, %s, %zu frames\n\n", report->scene, report->width, report->height,
           report->windowed ? "in a window" : "headless", report->frame.count);
    printf("%-6s %8s %8s %8s %8s %8s\n", "ms", "mean", "p50", "p95", "p99", "max");
    print_timings("frame", report->frame);
    print_timings("CPU", report->cpu);
    print_timings("GPU", report->gpu);
    printf("\n%.0f frames a second\n\n%8s  %7s\n", 1000 / summarise(report->frame).mean, "ms",
           "frames");
    print_histogram(report->frame);
    printf(
        "\nA frame: %.1f draw calls, %.0f instances, %.0f bytes uploaded. The state: %zu bytes.\n",
        report->draw_calls / frames, report->instances / frames, report->upload_bytes / frames,
        sizeof(State));
    CacheReport cache = report->cache;
    if (cache.width)
        printf("Bitmap cache: %.0f hits, %.0f misses, %.0f evictions; %.0f%% of a %dx%d atlas in "
               "use.\n",
               cache.hits, cache.misses, cache.evictions, 100 * cache.use, cache.width,
               cache.height);
    if (locked_to_refresh(report))
        printf(
            "Frames were locked to the display's %d Hz. Use --headless to time the game alone.\n",
            report->refresh_rate);
}

static void add_number(cJSON *object, const char *name, double value) {
    cJSON_AddNumberToObject(object, name, round(value * 1e5) / 1e5);
}

static void add_timings(cJSON *parent, const char *name, Timings timings) {
    if (timings.count == 0) {
        cJSON_AddNullToObject(parent, name);
        return;
    }
    Statistics s = summarise(timings);
    cJSON *object = cJSON_AddObjectToObject(parent, name);
    add_number(object, "mean", s.mean);
    add_number(object, "p50", s.p50);
    add_number(object, "p95", s.p95);
    add_number(object, "p99", s.p99);
    add_number(object, "max", s.max);
}

static void add_cache(cJSON *json, CacheReport cache) {
    add_number(json, "cache_hits", cache.hits);
    add_number(json, "cache_misses", cache.misses);
    add_number(json, "cache_evictions", cache.evictions);
    add_number(json, "atlas_use", cache.use);
    add_number(json, "atlas_bytes", (double)cache.width * cache.height * ATLAS_TEXEL_BYTES);
}

bool report_print_json(Report *report, Error *error) {
    double frames = (double)report->frame.count;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "renderer", report->renderer);
    cJSON_AddBoolToObject(json, "software", report->software);
    cJSON_AddStringToObject(json, "scene", report->scene);
    add_number(json, "width", report->width);
    add_number(json, "height", report->height);
    add_number(json, "frames", frames);
    add_timings(json, "frame_ms", report->frame);
    add_timings(json, "cpu_ms", report->cpu);
    add_timings(json, "gpu_ms", report->gpu);
    add_number(json, "draw_calls", report->draw_calls / frames);
    add_number(json, "instances", report->instances / frames);
    add_number(json, "upload_bytes", report->upload_bytes / frames);
    add_number(json, "state_bytes", sizeof(State));
    if (report->cache.width) add_cache(json, report->cache);
    cJSON_AddBoolToObject(json, "locked_to_refresh", locked_to_refresh(report));
    char *text = cJSON_Print(json);
    bool printed = text && puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
    return printed || error_set(error, "out of memory");
}
