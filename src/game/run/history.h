// The last minute of a run, to rewind through: every tick's input, and a copy of the run now and
// then to step forward from.
#pragma once

#include "game/run/run.h"

enum {
    TICKS_PER_COPY = 30,
    HISTORY_COPIES = 60 * 60 / TICKS_PER_COPY + 2,
    HISTORY_TICKS = HISTORY_COPIES * TICKS_PER_COPY,
};

// Both arrays are rings, indexed by the tick.
typedef struct {
    Run copies[HISTORY_COPIES];
    Input inputs[HISTORY_TICKS];
    int64_t oldest, newest; // ticks
} History;

// Call when a run begins or is continued.
void history_start(History *history, const Run *run);

// Call after each step.
void history_keep(History *history, const Run *run);

// `run` as it was `ticks` earlier, or as far back as is remembered.
Run history_recall(const History *history, const Run *run, int64_t ticks);
