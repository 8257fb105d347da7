#include "app/benchmark/report/json.h"

#include "engine/mesh/sprites.h"
#include "game/sim/state.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

cJSON *json_number(double value) {
    return cJSON_CreateNumber(round(value * 1e5) / 1e5);
}

void json_add_number(cJSON *object, const char *name, double value) {
    cJSON_AddItemToObject(object, name, json_number(value));
}

void json_add_seed(cJSON *object, uint64_t seed) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    cJSON_AddRawToObject(object, "seed", digits);
}

bool json_print(cJSON *json, Error *error) {
    char *text = cJSON_Print(json);
    bool made = text;
    if (made) puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
    return made || error_set(error, "out of memory");
}

static void add_text_or_null(cJSON *json, const char *name, const char *text) {
    cJSON_AddItemToObject(json, name, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

cJSON *json_add_element(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

void report_add_system(cJSON *json, const Report *report) {
    cJSON_AddStringToObject(json, "version", BEHOLDER_VERSION);
    cJSON_AddStringToObject(json, "renderer", report->renderer);
    cJSON_AddStringToObject(json, "driver", report->driver);
    cJSON_AddBoolToObject(json, "software", report->software);
    add_text_or_null(json, "shaders", report->options.shaders);
    add_text_or_null(json, "theme", report->options.theme);
    cJSON_AddBoolToObject(json, "uncut", report->options.uncut);
}

static void add_scene(cJSON *json, const Report *report) {
    bool game = report->options.scene == BENCHMARK_GAME;
    cJSON_AddStringToObject(json, "scene", report_scene(report).text);
    add_text_or_null(json, "mode", game ? mode_name(report->setup.mode) : NULL);
    if (game)
        json_add_seed(json, report->setup.seed);
    else
        cJSON_AddNullToObject(json, "seed");
    add_text_or_null(json, "view", game ? view_name(report->options.view) : NULL);
    if (!game) json_add_number(json, "count", report->circles);
    cJSON *stages = game ? cJSON_AddArrayToObject(json, "stages") : NULL;
    for (int stage = 1; stages && stage <= STAGE_COUNT; stage++) {
        bool seen = false;
        for (size_t i = 0; i < report->frames.count; i++)
            seen |= report->frames.items[i].stage == stage;
        if (seen) cJSON_AddItemToArray(stages, cJSON_CreateNumber(stage));
    }
}

static void add_size(cJSON *json, const FrameSample *frame, size_t frames) {
    json_add_number(json, "width", frame->width);
    json_add_number(json, "height", frame->height);
    json_add_number(json, "frames", (double)frames);
}

static void add_sizes(cJSON *json, const Report *report) {
    add_size(json, report->frames.items, report->frames.count);
    bool resized = report_frames_of_size(report, 0) < report->frames.count;
    cJSON_AddBoolToObject(json, "resized", resized);
    cJSON *sizes = resized ? cJSON_AddArrayToObject(json, "sizes") : NULL;
    for (size_t first = 0, count; sizes && first < report->frames.count; first += count) {
        count = report_frames_of_size(report, first);
        add_size(json_add_element(sizes), &report->frames.items[first], count);
    }
}

static void add_statistics(cJSON *json, const char *name, Statistics s) {
    cJSON *object = cJSON_AddObjectToObject(json, name);
    json_add_number(object, "mean", s.mean);
    json_add_number(object, "p50", s.p50);
    json_add_number(object, "p95", s.p95);
    json_add_number(object, "p99", s.p99);
    json_add_number(object, "max", s.max);
}

static void add_samples(cJSON *json, const char *name, Milliseconds samples) {
    if (samples.count)
        add_statistics(json, name, statistics_of(samples.items, samples.count));
    else
        cJSON_AddNullToObject(json, name);
}

static void add_timings(cJSON *json, const Report *report) {
    Statistics frame = report_timing(report, TIMING_FRAME);
    add_statistics(json, "frame_ms", frame);
    add_statistics(json, "cpu_ms", report_timing(report, TIMING_CPU));
    add_statistics(json, "build_ms", report_timing(report, TIMING_BUILD));
    add_samples(json, "gpu_ms", report->gpu_ms);
    json_add_number(json, "fps", 1000 / frame.mean);
    json_add_number(json, "fps_1_percent_low", 1000 / frame.top_hundredth);
    json_add_number(json, "fps_0_1_percent_low", 1000 / frame.top_thousandth);
    cJSON_AddBoolToObject(json, "locked_to_refresh", report_locked_to_refresh(report));
    if (!report->options.paced) return;
    json_add_number(json, "paced_hz", report_paced_rate(report));
    json_add_number(json, "missed_frames", report->missed_frames);
    add_samples(json, "latency_ms", report->latency_ms);
}

static void add_counts(cJSON *json, const Report *report) {
    MeanCounts counts = report_counts(report);
    json_add_number(json, "draw_calls", counts.draw_calls);
    json_add_number(json, "instances", counts.instances);
    json_add_number(json, "quads", counts.quads);
    json_add_number(json, "upload_bytes", counts.upload_bytes);
    json_add_number(json, "state_bytes", sizeof(State));
    CacheReport cache = report->cache;
    if (!cache.width) return;
    json_add_number(json, "cache_hits", cache.hits);
    json_add_number(json, "cache_misses", cache.misses);
    json_add_number(json, "cache_evictions", cache.evictions);
    json_add_number(json, "atlas_use", cache.use);
    json_add_number(json, "atlas_bytes", (double)cache.width * cache.height * ATLAS_TEXEL_BYTES);
}

static void add_cost(cJSON *array, ShapeCost cost) {
    cJSON *json = json_add_element(array);
    if (cost.file) cJSON_AddStringToObject(json, "file", cost.file);
    cJSON_AddStringToObject(json, "pass", cost.pass);
    json_add_number(json, "ms", cost.milliseconds);
    json_add_number(json, "pixels", round(cost.pixels));
}

static void add_profile(cJSON *json, const Report *report) {
    json_add_number(json, "overdraw", report->overdraw);
    json_add_number(json, "profile_ms", report->profile_ms);
    cJSON *passes = cJSON_AddArrayToObject(json, "passes");
    cJSON *shapes = cJSON_AddArrayToObject(json, "shapes");
    for (size_t i = 0; i < report->shapes.count; i++) {
        ShapeCost pass = report_pass_of(report, &report->shapes.items[i]);
        if (pass.pass) add_cost(passes, pass);
        add_cost(shapes, report->shapes.items[i]);
    }
}

static void add_comparison(cJSON *json, const Report *report) {
    cJSON_AddStringToObject(json, "against", report->options.against);
    json_add_number(json, "ratio", report->ratio.value);
    json_add_number(json, "ratio_low", report->ratio.low);
    json_add_number(json, "ratio_high", report->ratio.high);
    cJSON_AddStringToObject(json, "ratio_clock",
                            report->ratio_of_processor_time ? "processor" : "elapsed");
    cJSON_AddStringToObject(json, "verdict", report_verdict(report));
}

void report_add_json(cJSON *json, const Report *report) {
    report_add_system(json, report);
    add_scene(json, report);
    add_sizes(json, report);
    add_timings(json, report);
    add_counts(json, report);
    add_profile(json, report);
    if (report->options.against) add_comparison(json, report);
}
