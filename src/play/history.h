// The last minute of a run, to rewind through. The state is so small that all of it is kept.
// A zeroed History is empty.
#pragma once

#include "play/run.h"

enum { HISTORY_TICKS = 60 * 60 + 2 };

typedef struct {
    State state;
    int64_t ticks_played;
    int deaths, best_score;
} Moment;

typedef struct {
    Moment moments[HISTORY_TICKS]; // tick t is at t modulo the size
    int64_t oldest, newest;        // ticks
} History;

// Call after each step. A run's first tick starts the history afresh.
void history_keep(History *history, const Run *run);

// `run` as it was `ticks` earlier, or as far back as is remembered.
Run history_recall(const History *history, const Run *run, int64_t ticks);
