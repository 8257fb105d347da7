// The last minute of a run, to rewind through: every tick's input, and a copy of the run now and
// then to step forward from. A zeroed History is empty.
#pragma once

#include "game/run/run.h"

enum {
    TICKS_A_COPY = 30,
    HISTORY_COPIES = 60 * 60 / TICKS_A_COPY + 2,
    HISTORY_TICKS = HISTORY_COPIES * TICKS_A_COPY,
};

// Both arrays are rings, indexed by the tick.
typedef struct {
    Run copies[HISTORY_COPIES];
    Input inputs[HISTORY_TICKS];
    int64_t oldest, newest; // ticks
} History;

// Call after each step. A run's first tick starts the history afresh.
void history_keep(History *history, const Run *run);

// `run` as it was `ticks` earlier, or as far back as is remembered.
Run history_recall(const History *history, const Run *run, int64_t ticks);
