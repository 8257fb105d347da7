#include "app/benchmark/report/report.h"

#include "game/run/timestep.h"

#include <math.h>
#include <stdio.h>

void report_free(Report *report) {
    array_free(&report->frames);
    array_free(&report->gpu_ms);
    array_free(&report->shapes);
    array_free(&report->latency_ms);
    free(report->worst_picture);
    report->worst_picture = NULL;
}

CacheReport cache_report(const Atlas *atlas) {
    return (CacheReport){(double)atlas->hits,
                         (double)atlas->misses,
                         (double)atlas->evictions,
                         atlas_use(atlas),
                         ATLAS_COLUMNS * atlas->cell_width,
                         ATLAS_ROWS * atlas->cell_height};
}

void cache_report_add(CacheReport *sum, CacheReport latest) {
    latest.hits += sum->hits;
    latest.misses += sum->misses;
    latest.evictions += sum->evictions;
    *sum = latest;
}

void cache_report_leave_out(CacheReport *sum, CacheReport from, CacheReport to) {
    sum->hits -= to.hits - from.hits;
    sum->misses -= to.misses - from.misses;
    sum->evictions -= to.evictions - from.evictions;
}

// The profile times each shape alone and at its best, so it gives shares, and the timed frames give
// the total to share out. A paced frame is mostly waiting, which is no shape's cost.
bool report_take_profile(Report *report, Profiler *profiler) {
    ShapeCost total = profiler_total(profiler);
    report->overdraw = total.pixels / report->profiled_pixels;
    report->profile_ms = total.milliseconds / profiler->frames;
    double drawing_ms = report->options.paced ? report->profile_ms
                                              : report_timing(report, TIMING_FRAME).mean -
                                                    report_timing(report, TIMING_BUILD).mean;
    profiler_sort(profiler);
    for (size_t i = 0; i < profiler->shapes.count; i++) {
        ShapeCost cost = profiler->shapes.items[i];
        if (total.milliseconds > 0) cost.milliseconds *= drawing_ms / total.milliseconds;
        cost.pixels /= profiler->frames;
        if (!array_push(&report->shapes, cost)) return false;
    }
    return true;
}

ShapeCost report_pass_of(const Report *report, const ShapeCost *shape) {
    ShapeCost sum = {shape->pass};
    for (size_t i = 0; i < report->shapes.count; i++) {
        const ShapeCost *each = &report->shapes.items[i];
        if (strcmp(each->pass, shape->pass) != 0) continue;
        if (each < shape) return (ShapeCost){0};
        sum.milliseconds += each->milliseconds;
        sum.pixels += each->pixels;
    }
    return sum;
}

Statistics report_timing(const Report *report, Timing timing) {
    float *values = malloc(report->frames.count * sizeof *values);
    size_t count = values ? report->frames.count : 0;
    for (size_t i = 0; i < count; i++)
        values[i] = report->frames.items[i].ms[timing];
    Statistics statistics = statistics_of(values, count);
    free(values);
    return statistics;
}

const FrameSample *report_worst_frame(const Report *report) {
    const FrameSample *worst = report->frames.items;
    for (size_t i = 1; i < report->frames.count; i++)
        if (report->frames.items[i].ms[TIMING_FRAME] > worst->ms[TIMING_FRAME])
            worst = &report->frames.items[i];
    return worst;
}

MeanCounts report_counts(const Report *report) {
    MeanCounts sum = {0};
    for (size_t i = 0; i < report->frames.count; i++) {
        DrawCounts counts = report->frames.items[i].counts;
        sum.draw_calls += counts.draw_calls;
        sum.instances += counts.instances;
        sum.quads += counts.quads;
        sum.upload_bytes += (double)counts.upload_bytes;
    }
    double frames = (double)report->frames.count;
    return (MeanCounts){sum.draw_calls / frames, sum.instances / frames, sum.quads / frames,
                        sum.upload_bytes / frames};
}

size_t report_frames_of_size(const Report *report, size_t first) {
    const FrameSample *frames = report->frames.items;
    size_t end = first;
    while (end < report->frames.count && frames[end].width == frames[first].width &&
           frames[end].height == frames[first].height)
        end++;
    return end - first;
}

SceneName report_scene(const Report *report) {
    SceneName name = {"circles"};
    if (report->options.scene == BENCHMARK_GAME)
        snprintf(name.text, sizeof name.text, "%s in the %s view", mode_name(report->setup.mode),
                 view_name(report->options.view));
    return name;
}

int report_paced_rate(const Report *report) {
    return report->refresh_rate > 0 ? report->refresh_rate : USUAL_REFRESH_RATE;
}

bool report_locked_to_refresh(const Report *report) {
    if (report->refresh_rate <= 0) return false;
    double period = 1000.0 / report->refresh_rate;
    return fabs(report_timing(report, TIMING_FRAME).p50 - period) < 0.03 * period;
}

const char *report_verdict(const Report *report) {
    return report->ratio.low > 1 ? "slower" : report->ratio.high < 1 ? "faster" : "same";
}
