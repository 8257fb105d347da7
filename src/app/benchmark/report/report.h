// What a benchmark of frames measured. The other files in this folder write it out.
#pragma once

#include "app/options.h"
#include "engine/base/ratio.h"
#include "engine/base/statistics.h"
#include "engine/gl/profiler.h"
#include "engine/mesh/atlas.h"

typedef enum { TIMING_FRAME, TIMING_CPU, TIMING_BUILD, TIMING_COUNT } Timing;

typedef struct {
    int64_t tick;
    int stage; // from 1
    int width, height;
    float ms[TIMING_COUNT];
    float processor_ms; // that all of the process's threads were given
    DrawCounts counts;
} FrameSample;

typedef ARRAY(float) Milliseconds;

// The bitmap cache. All zeros if the view has none.
typedef struct {
    double hits, misses, evictions;
    double use; // the share of the atlas, at the end
    int width, height;
} CacheReport;

// report_free releases it.
typedef struct {
    Options options;
    Setup setup; // of the game scene
    int circles; // of the other
    char renderer[160], driver[160];
    bool software;
    int refresh_rate; // 0 if unknown, or without a window

    ARRAY(FrameSample) frames;
    Milliseconds gpu_ms;
    CacheReport cache;

    ARRAY(ShapeCost) shapes; // means for a frame, the dearest first
    double profiled_pixels;  // in all the profiled frames
    double overdraw;
    double profile_ms; // the shapes' times as measured, before they were scaled to the frame

    Milliseconds latency_ms; // with --paced
    int missed_frames;

    Ratio ratio; // with --against: this run's time over that with the other shaders
    bool ratio_of_processor_time;

    char *worst_picture; // with --report: a PNG file in base 64
} Report;

void report_free(Report *report);

CacheReport cache_report(const Atlas *atlas);
void cache_report_add(CacheReport *sum, CacheReport latest);
void cache_report_leave_out(CacheReport *sum, CacheReport from, CacheReport to);

// Call once the frames have been timed. False if memory ran out.
bool report_take_profile(Report *report, Profiler *profiler);

// A pass's sums, if `shape` is the first of the report's in that pass; or else a cost with no pass.
ShapeCost report_pass_of(const Report *report, const ShapeCost *shape);

// The rest need at least one frame.
Statistics report_timing(const Report *report, Timing timing);
const FrameSample *report_worst_frame(const Report *report);

typedef struct {
    double draw_calls, instances, quads, upload_bytes;
} MeanCounts;

MeanCounts report_counts(const Report *report);

// How many frames, from this one on, have its size.
size_t report_frames_of_size(const Report *report, size_t first);

// Such as "journey in the side view", or "circles".
typedef struct {
    char text[64];
} SceneName;

SceneName report_scene(const Report *report);

// The rate that --paced keeps to, in hertz.
int report_paced_rate(const Report *report);

// Some drivers and compositors wait for the display although the swap interval is 0.
bool report_locked_to_refresh(const Report *report);

// "faster", "slower" or "same".
const char *report_verdict(const Report *report);
