// Measures a workload in passes over the same frames: the timed one first, and then those that
// would have disturbed it. It goes a frame at a time, so that a browser stays responsive.
#pragma once

#include "app/benchmark/paced.h"
#include "engine/gl/timer.h"

typedef struct {
    Harness *harness;
    Report *report;
    int pass, step;
    Pacer pacer;
    GpuTimer timer;
    Profiler profiler;
} Measurement;

// Fills in `report` as it goes. Call measurement_close before the harness closes.
Measurement measurement_start(Harness *harness, Report *report);
void measurement_close(Measurement *measurement);

bool measurement_is_done(const Measurement *measurement);
bool measurement_step(Measurement *measurement, Error *error);
