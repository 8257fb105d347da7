// The designed courses of assets/trials, which are played for time.
#pragma once

#include "game/sim/piece.h"
#include "game/sim/rules.h"

enum { TRIALS_PER_STAGE = 3, TRIAL_COUNT = STAGE_COUNT * TRIALS_PER_STAGE };

typedef struct {
    const Course *course;
    int par;          // the solver's time in ticks, which `study trials` checks
    const char *idea; // one line for a menu
} Trial;

// In order of stage, and from the easiest within each.
extern const Trial TRIALS[TRIAL_COUNT];

// NULL if the course is no trial.
const Trial *trial_with_id(uint64_t id);
