#include "app/benchmark/comparison.h"

#include "engine/base/random.h"
#include "engine/platform/clock.h"

// The frames are drawn again and again until the interval is this narrow, or the time is up.
static const double WANTED_WIDTH = 0.04, MAX_SECONDS = 30;

typedef struct {
    Harness *harness;
    Graphics *sides[2]; // this run's, and the other
    uint64_t seed;
    ARRAY(TimePair) pairs;
} Comparison;

// The side that goes second finds the CPU's caches warm, so each goes first once in two frames.
// Which frame that is, is random, so that nothing periodic can favour a side.
static bool time_pair(Comparison *comparison, int frame, Error *error) {
    Harness *harness = comparison->harness;
    int64_t tick = workload_tick_of(&harness->workload, frame);
    for (int side = 0; side < 2 && workload_starts_clip(&harness->workload, frame); side++)
        if (!harness_warm_up(harness, comparison->sides[side], tick, error)) return false;
    workload_go_to(&harness->workload, tick);
    size_t number = comparison->pairs.count;
    size_t first = (random_bits(comparison->seed, number / 2) + number) % 2;
    FrameSample samples[2];
    for (size_t i = 0, side = first; i < 2; i++, side = !side)
        if (!harness_time_frame(harness, comparison->sides[side], tick, 1, &samples[side], error))
            return false;
    return array_push(&comparison->pairs,
                      (TimePair){samples[0].ms[TIMING_FRAME], samples[1].ms[TIMING_FRAME]}) ||
           error_set(error, "out of memory");
}

static bool compare(Comparison *comparison, Ratio *ratio, Error *error) {
    Harness *harness = comparison->harness;
    int frames = harness->workload.frames;
    double deadline = clock_seconds() + MAX_SECONDS;
    for (;;) {
        for (int frame = 0; frame < frames; frame++)
            if (!harness_poll(harness, "Comparing", (double)frame / frames, error) ||
                !time_pair(comparison, frame, error))
                return false;
        if (comparison->pairs.count < MIN_RATIO_PAIRS) continue;
        *ratio = ratio_estimate(comparison->pairs.items, comparison->pairs.count);
        if (ratio->high - ratio->low < WANTED_WIDTH * ratio->value || clock_seconds() > deadline)
            return true;
    }
}

bool comparison_run(Harness *harness, Ratio *ratio, Error *error) {
    Options options = *harness->options;
    options.shaders = *options.against ? options.against : NULL;
    options.theme = NULL;
    Graphics *twin = malloc(sizeof *twin);
    if (!twin) return error_set(error, "out of memory");
    Comparison comparison = {harness, {&harness->graphics, twin}, clock_random_seed()};
    bool opened = harness_open_twin(harness, twin, &options, error);
    bool done = opened && compare(&comparison, ratio, error);
    if (opened) graphics_close(twin);
    harness->workload.scenes[1] = NULL;
    array_free(&comparison.pairs);
    free(twin);
    return done;
}
