// Studies of the rules, by bots. Each plays seeds 0 to `seeds` - 1, prints what it finds, and
// returns false if a course was unfair. docs/rules.md reports the results.
#pragma once

#include <stdbool.h>
#include <stdlib.h>
#include <time.h>

// Far enough for Endless to have been at its hardest under every sky.
enum { ENDLESS_STUDY_BLOCKS = 3000 };

bool study_journeys(int seeds);
bool study_endless(int seeds);
bool study_standstill(int seeds);
bool study_coins(int seeds);
bool study_difficulty(int seeds);
bool study_trials(int seeds);
bool study_speed(int seeds);

static inline double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static inline void *must_have(void *memory) {
    if (!memory) abort();
    return memory;
}
