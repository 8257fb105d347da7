// A replay that races beside a run. A zeroed Ghost never shows; ghost_free releases any other.
#pragma once

#include "game/run/timeline.h"

typedef struct {
    char name[32];
    Replay replay;
    Timeline timeline;
    ReplayCursor cursor;
    Run run;
    int64_t followed; // the rival's tick when last seen
    bool showing;
} Ghost;

// The ghost takes over the replay's memory, and plays it through to index it.
Ghost ghost_from(Replay replay, const char *name);
void ghost_free(Ghost *ghost);

// Whether it ran on this course. Assists make no difference to that.
bool ghost_fits(const Ghost *ghost, Setup course);

// Call when `rival` starts, and after each of its ticks. A restart or a rewind is noticed.
void ghost_follow(Ghost *ghost, const Run *rival);

// What to draw, or NULL.
const Run *ghost_showing(const Ghost *ghost);
