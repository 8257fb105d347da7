// A rule set is data for the one step function. Lengths are in world units and times in ticks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { MODE_CLASSIC, MODE_JOURNEY, MODE_ENDLESS, MODE_DAILY, MODE_COUNT } Mode;

enum { STAGE_COUNT = 5, CHAIN_MOST = 8 };

// Everything besides input that decides a run; a replay's header holds the same.
typedef struct {
    Mode mode;
    uint64_t seed;
    bool no_deaths; // assist
    bool slow;      // assist: ticks come more slowly, and are otherwise the same
} Setup;

typedef struct {
    Mode mode;
    int revision; // changes whenever the same input would give another run
    int ticks_per_second;
    double death_pause; // seconds for which a window shows a death before the next tick
    double run_speed;
    double jump_speed;
    double gravity;
    double step_height; // ground further above the eye than this is a wall
} Rules;

Rules rules_for(Setup setup);

// In lower case, as in options and files.
const char *mode_name(Mode mode);
bool mode_named(const char *name, Mode *mode);
