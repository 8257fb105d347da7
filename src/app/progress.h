// How far a long job has come, on standard error: a bar on a terminal, and otherwise a line every
// few seconds. A zeroed Progress is ready for use.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *label;           // of the task in hand
    double started_at, shown_at; // by clock_seconds
    bool bar_is_up;
} Progress;

// `done` is from 0 to 1. Call it as often as is convenient. A new label, which must last, starts a
// new task with its own estimate of the time left.
void progress_show(Progress *progress, const char *label, double done);

// Wipes the bar, so that a message can take its line.
void progress_clear(Progress *progress);
