// One run of the game: the state, the state a tick ago for interpolation, and running totals.
// Plain data, like the state.
#pragma once

#include "game/sim/step.h"

typedef struct {
    Setup setup; // with the number of its revision
    Rules rules;
    State previous;
    State state;
    Input input;          // of the last tick
    Events events;        // of the last tick
    int64_t ticks_played; // stops when the run is over
    int deaths;
    int best_score; // of any life
} Run;

Run run_start(Setup setup);
void run_step(Run *run, Input input);

double run_seconds(const Run *run);
int64_t run_distance(const Run *run); // in blocks, to the furthest point in this world
double run_progress(const Run *run);  // through a journey, from 0 to 1; 0 in other modes
