#include "app/benchmark/paced.h"

#include "engine/base/random.h"
#include "engine/platform/clock.h"

#include <math.h>

// A whole number of frames and of ticks, so that keys fall evenly within both.
static const double MAX_KEY_GAP = 0.1;

static void press_key_after(Pacer *pacer, double moment) {
    pacer->key_pressed = moment + MAX_KEY_GAP * random_high(random_bits(1, pacer->keys++));
}

Pacer pacer_start(const Harness *harness, uint64_t keys_so_far) {
    double now = clock_seconds();
    Pacer pacer = {.tick = harness->workload.tick, .due = now, now, .keys = keys_so_far};
    press_key_after(&pacer, now);
    return pacer;
}

bool pacer_time_frame(Pacer *pacer, Harness *harness, Report *report, FrameSample *sample,
                      Error *error) {
    int refresh_rate = report_paced_rate(report);
    int tick_rate = report->options.scene == BENCHMARK_GAME
                        ? harness->workload.run.rules.ticks_per_second
                        : refresh_rate;
    double now = clock_seconds();
    pacer->due = timestep_next_frame(pacer->due, now, refresh_rate);
    clock_sleep(pacer->due - now);

    double began = clock_seconds();
    int64_t tick_before = pacer->tick;
    timestep_advance(&pacer->timestep, began - pacer->last_began, tick_rate);
    while (timestep_take_tick(&pacer->timestep, tick_rate))
        pacer->tick++;
    if (!harness_time_frame(harness, &harness->graphics, pacer->tick,
                            timestep_alpha(&pacer->timestep, tick_rate), sample, error))
        return false;

    double shown = clock_seconds();
    double gap = pacer->last_shown ? shown - pacer->last_shown : began - pacer->last_began;
    sample->ms[TIMING_FRAME] = (float)(gap * 1000);
    report->missed_frames += (int)fmax(round(gap * refresh_rate) - 1, 0);
    pacer->last_began = began;
    pacer->last_shown = shown;
    if (pacer->key_pressed > began || pacer->tick == tick_before) return true;
    float latency = (float)((shown - pacer->key_pressed) * 1000);
    press_key_after(pacer, began);
    return array_push(&report->latency_ms, latency) || error_set(error, "out of memory");
}
