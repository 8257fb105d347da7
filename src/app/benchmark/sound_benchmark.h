// --benchmark --scene sound: how many times faster than real time one core makes the densest sound
// of each stage. It needs no display or sound device.
#pragma once

#include "app/options.h"

#include <cJSON.h>

typedef struct {
    double sound_seconds, cpu_seconds;
} SoundTiming;

typedef struct {
    uint64_t seed;
    SoundTiming stages[STAGE_COUNT], total;
} SoundReport;

bool sound_benchmark_measure(const Options *options, SoundReport *report, Error *error);
double sound_times_real_time(SoundTiming timing);
void sound_report_add_json(cJSON *json, const SoundReport *report);

// The driver: measures, and prints the report.
bool sound_benchmark_run(const Options *options, Error *error);
