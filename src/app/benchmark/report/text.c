#include "app/benchmark/report/text.h"

#include "game/sim/state.h"

#include <inttypes.h>
#include <math.h>

enum { HISTOGRAM_ROWS = 8, HISTOGRAM_WIDTH = 40 };

void report_write_system(StringBuilder *out, const Report *report) {
    const Options *options = &report->options;
    string_append(out, "Version:  %s\nRenderer: %s (%s)\nDriver:   %s\n", BEHOLDER_VERSION,
                  report->renderer, report->software ? "software rendering, no GPU" : "hardware",
                  report->driver);
    if (options->theme) string_append(out, "Theme:    %s\n", options->theme);
    if (options->shaders) string_append(out, "Shaders:  %s\n", options->shaders);
}

static void write_scene(StringBuilder *out, const Report *report) {
    const FrameSample *frames = report->frames.items;
    string_append(out, "Scene:    ");
    if (report->options.scene == BENCHMARK_GAME)
        string_append(out, "%s, seed %" PRIu64, report_scene(report).text, report->setup.seed);
    else
        string_append(out, "%d circles", report->circles);
    string_append(out, ", %dx%d, %s, %zu frames\n", frames->width, frames->height,
                  report->options.headless ? "headless" : "in a window", report->frames.count);
    size_t first = report_frames_of_size(report, 0);
    if (first == report->frames.count) return;
    string_append(out, "The window was resized, so these figures mix sizes: %zu frames at %dx%d",
                  first, frames->width, frames->height);
    for (size_t count; first < report->frames.count; first += count) {
        count = report_frames_of_size(report, first);
        string_append(out, ", %zu at %dx%d", count, frames[first].width, frames[first].height);
    }
    string_append(out, ".\n");
}

static void write_row(StringBuilder *out, const char *name, Statistics s) {
    string_append(out, "%-7s %8.3f %8.3f %8.3f %8.3f %8.3f\n", name, s.mean, s.p50, s.p95, s.p99,
                  s.max);
}

static void write_timings(StringBuilder *out, const Report *report) {
    Statistics frame = report_timing(report, TIMING_FRAME);
    Milliseconds gpu = report->gpu_ms, latency = report->latency_ms;
    string_append(out, "\n%-7s %8s %8s %8s %8s %8s\n", "ms", "mean", "p50", "p95", "p99", "max");
    write_row(out, "frame", frame);
    write_row(out, "CPU", report_timing(report, TIMING_CPU));
    write_row(out, "build", report_timing(report, TIMING_BUILD));
    if (gpu.count)
        write_row(out, "GPU", statistics_of(gpu.items, gpu.count));
    else
        string_append(out, "GPU       no timer queries\n");
    if (latency.count) write_row(out, "latency", statistics_of(latency.items, latency.count));
    string_append(out, "\n%.0f frames a second; 1%% low %.0f, 0.1%% low %.0f\n", 1000 / frame.mean,
                  1000 / frame.top_hundredth, 1000 / frame.top_thousandth);
    if (report->options.paced)
        string_append(out, "Paced at %d Hz, with %d missed frames.\n", report_paced_rate(report),
                      report->missed_frames);
    else if (report_locked_to_refresh(report))
        string_append(
            out,
            "Frames were locked to the display's %d Hz. Use --headless to time the game alone.\n",
            report->refresh_rate);
}

// The last row takes all that is slower than the 99th percentile.
static void write_histogram(StringBuilder *out, const Report *report) {
    Statistics s = report_timing(report, TIMING_FRAME);
    double step = fmax(s.p99 - s.min, 0.001 * HISTOGRAM_ROWS) / (HISTOGRAM_ROWS - 1);
    size_t rows[HISTOGRAM_ROWS] = {0}, tallest = 1;
    for (size_t i = 0; i < report->frames.count; i++) {
        double ms = report->frames.items[i].ms[TIMING_FRAME];
        size_t *row = &rows[(int)fmin((ms - s.min) / step, HISTOGRAM_ROWS - 1)];
        if (++*row > tallest) tallest = *row;
    }
    string_append(out, "\n%8s  %7s\n", "ms", "frames");
    for (int i = 0; i < HISTOGRAM_ROWS; i++) {
        string_append(out, "%8.3f%c %7zu ", s.min + i * step, i == HISTOGRAM_ROWS - 1 ? '+' : ' ',
                      rows[i]);
        for (size_t bar = 0; bar * tallest < rows[i] * HISTOGRAM_WIDTH; bar++)
            string_append(out, "#");
        string_append(out, "\n");
    }
}

static void write_shapes(StringBuilder *out, const Report *report) {
    const ShapeCost *first = report->shapes.items, *end = first + report->shapes.count;
    string_append(out, "\n%-30s %8s %10s\n", "pass and shape", "ms", "pixels");
    for (const ShapeCost *dearest = first; dearest < end; dearest++) {
        ShapeCost pass = report_pass_of(report, dearest);
        if (!pass.pass) continue;
        string_append(out, "%-30s %8.3f %10.0f\n", pass.pass, pass.milliseconds, pass.pixels);
        for (const ShapeCost *shape = dearest; shape < end; shape++)
            if (strcmp(shape->pass, pass.pass) == 0)
                string_append(out, "  %-28s %8.3f %10.0f\n", shape->file, shape->milliseconds,
                              shape->pixels);
    }
    string_append(out, "\nOverdraw: %.2f pixels shaded for each in the frame.\n", report->overdraw);
}

static void write_counts(StringBuilder *out, const Report *report) {
    MeanCounts counts = report_counts(report);
    CacheReport cache = report->cache;
    string_append(out,
                  "A frame: %.1f draw calls, %.0f quads in %.0f instances, %.0f bytes uploaded. "
                  "The state: %zu bytes.\n",
                  counts.draw_calls, counts.quads, counts.instances, counts.upload_bytes,
                  sizeof(State));
    if (cache.width)
        string_append(out,
                      "Bitmap cache: %.0f hits, %.0f misses, %.0f evictions; %.0f%% of a %dx%d "
                      "atlas in use.\n",
                      cache.hits, cache.misses, cache.evictions, 100 * cache.use, cache.width,
                      cache.height);
}

static void write_comparison(StringBuilder *out, const Report *report) {
    const char *against = report->options.against, *verdict = report_verdict(report);
    Ratio ratio = report->ratio;
    string_append(
        out, "\nAgainst %s: %s. Frames take %.3f times as long (95%% interval %.3f to %.3f).\n",
        *against ? against : "the embedded shaders",
        strcmp(verdict, "same") == 0 ? "no difference" : verdict, ratio.value, ratio.low,
        ratio.high);
    if (report->ratio_of_processor_time)
        string_append(
            out,
            "Elapsed times were too noisy, so that is by the processor time that frames used.\n");
}

void report_write_text(StringBuilder *out, const Report *report) {
    report_write_system(out, report);
    write_scene(out, report);
    write_timings(out, report);
    write_histogram(out, report);
    write_shapes(out, report);
    write_counts(out, report);
    if (report->options.against) write_comparison(out, report);
}
