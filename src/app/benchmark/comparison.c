#include "app/benchmark/comparison.h"

#include "app/graphics/warm_up.h"
#include "engine/base/random.h"
#include "engine/platform/clock.h"

#include <math.h>

// The frames are drawn again and again until the interval is narrow, or the time is up.
static const double NARROW = 0.05, MAX_SECONDS = 30;

typedef struct {
    Harness *harness;
    Graphics *sides[2]; // this run's, and the other
    uint64_t seed, untimed_pairs;
    ARRAY(TimePair) pairs, processor_pairs;
} Comparison;

// The side that goes second finds the CPU's caches warm, so each goes first once in two pairs.
// Which pair that is, is random, so that nothing periodic can favour a side.
static size_t first_side(uint64_t seed, uint64_t pair) {
    return (random_bits(seed, pair / 2) + pair) % 2;
}

static bool draw_pair(const Comparison *comparison, int64_t tick, size_t first,
                      FrameSample samples[2], Error *error) {
    Harness *harness = comparison->harness;
    workload_go_to(&harness->workload, tick);
    for (size_t i = 0, side = first; i < 2; i++, side = !side)
        if (!harness_time_frame(harness, comparison->sides[side], tick, 1, &samples[side], error))
            return false;
    return true;
}

// The sides take turns here too. One that had just drawn alone would stay faster for several
// frames.
static bool warm_up(Comparison *comparison, int64_t tick, Error *error) {
    for (WarmUp sides[2] = {0}; !warm_up_is_over(&sides[0]) || !warm_up_is_over(&sides[1]);) {
        FrameSample unused[2];
        size_t first = first_side(~comparison->seed, comparison->untimed_pairs++);
        if (!draw_pair(comparison, tick - 1, first, unused, error)) return false;
        for (int side = 0; side < 2; side++)
            warm_up_count_frame(&sides[side], comparison->sides[side]);
    }
    return true;
}

static bool time_pair(Comparison *comparison, int frame, Error *error) {
    const Workload *workload = &comparison->harness->workload;
    int64_t tick = workload_tick_of(workload, frame);
    if (workload_starts_clip(workload, frame) && !warm_up(comparison, tick, error)) return false;
    FrameSample samples[2];
    size_t first = first_side(comparison->seed, comparison->pairs.count);
    if (!draw_pair(comparison, tick, first, samples, error)) return false;
    TimePair elapsed = {samples[0].ms[TIMING_FRAME], samples[1].ms[TIMING_FRAME]};
    TimePair processor = {samples[0].processor_ms, samples[1].processor_ms};
    return (array_push(&comparison->pairs, elapsed) &&
            array_push(&comparison->processor_pairs, processor)) ||
           error_set(error, "out of memory");
}

static double width_of(Ratio ratio) {
    return log(ratio.high / ratio.low);
}

// A large difference needs less precision than a small one.
static bool is_narrow(Ratio ratio) {
    return width_of(ratio) < fmax(NARROW, fabs(log(ratio.value)) / 3);
}

// On a busy machine a frame is mostly waiting for a turn, which drowns a small difference. A
// software renderer does all its work in this process, so there the CPU's time measures it too.
static void estimate(const Comparison *comparison, Report *report) {
    size_t count = comparison->pairs.count;
    Ratio elapsed = ratio_estimate(comparison->pairs.items, count);
    Ratio processor = ratio_estimate(comparison->processor_pairs.items, count);
    report->ratio_of_processor_time =
        report->software && !is_narrow(elapsed) && width_of(processor) < width_of(elapsed);
    report->ratio = report->ratio_of_processor_time ? processor : elapsed;
}

static bool compare(Comparison *comparison, Report *report, Error *error) {
    Harness *harness = comparison->harness;
    int frames = harness->workload.frames;
    double deadline = clock_seconds() + MAX_SECONDS;
    for (;;) {
        for (int frame = 0; frame < frames; frame++)
            if (!harness_poll(harness, "Comparing", (double)frame / frames, error) ||
                !time_pair(comparison, frame, error))
                return false;
        if (comparison->pairs.count < MIN_RATIO_PAIRS) continue;
        estimate(comparison, report);
        if (is_narrow(report->ratio) || clock_seconds() > deadline) return true;
    }
}

bool comparison_run(Harness *harness, Report *report, Error *error) {
    Options options = *harness->options;
    options.shaders = *options.against ? options.against : NULL;
    options.theme = NULL;
    Graphics *twin = malloc(sizeof *twin);
    if (!twin) return error_set(error, "out of memory");
    Comparison comparison = {harness, {&harness->graphics, twin}, clock_random_seed()};
    bool opened = harness_open_twin(harness, twin, &options, error);
    bool done = opened && compare(&comparison, report, error);
    if (opened) graphics_close(twin);
    harness->workload.scenes[1] = NULL;
    array_free(&comparison.pairs);
    array_free(&comparison.processor_pairs);
    free(twin);
    return done;
}
