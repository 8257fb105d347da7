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

// Why a run that is played by hand sets no record.
typedef enum {
    FORFEIT_NONE,
    FORFEIT_TIME_KEYS,  // it was frozen, stepped, slowed or rewound
    FORFEIT_OTHER_DAY,  // it is a Daily that did not begin on its own day
    FORFEIT_OTHER_COPY, // it has one life, and another copy of the game has continued it
    FORFEIT_IMPORTED,   // it has one life, which it may have lost since it was exported
    FORFEIT_TAKEN_OVER, // a replay played its beginning
    FORFEIT_EDITED,     // its course was changed on the way
    FORFEIT_COUNT
} Forfeit;

// Whether such a run is kept for Continue.
static inline bool forfeit_can_continue(Forfeit forfeit) {
    return forfeit != FORFEIT_OTHER_COPY && forfeit != FORFEIT_TAKEN_OVER &&
           forfeit != FORFEIT_EDITED;
}

Run run_start(Setup setup);
void run_step(Run *run, Input input);

double run_seconds(const Run *run);
int64_t run_distance(const Run *run); // in blocks, to the furthest point in this world
double run_progress(const Run *run);  // towards the finish, from 0 to 1; 0 if there is none

// Whether a player would mind losing it: it is past the first checkpoint, or as far in a mode that
// has none. In Classic, the current life has earned a few coins. A course is for retrying
// at once, so there it is further than any trial goes.
bool run_has_progress(const Run *run);
