// A rule set is data for the one step function. Lengths are in world units and times in ticks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { MODE_CLASSIC, MODE_JOURNEY, MODE_ENDLESS, MODE_DAILY, MODE_COUNT } Mode;

enum { STAGE_COUNT = 5, MAX_CHAIN = 8 };

// A Setup that names no revision is a new run, which gets the latest rules.
enum { LATEST_REVISION = 0 };

// Everything besides input that decides a run; a replay's header holds the same.
typedef struct {
    Mode mode;
    uint64_t seed;
    bool no_deaths; // assist
    bool slow;      // assist: ticks come more slowly, and are otherwise the same
    int revision;   // of the rules, from 1, or LATEST_REVISION; compare by setup_revision
} Setup;

typedef struct {
    Mode mode;
    int revision;         // changes whenever the same input would give another run
    int ticks_per_second; // fewer with the slow assist
    double death_pause;   // seconds for which a window shows a death before the next tick
    bool one_life;
    bool no_deaths;

    double run_speed;
    double grip;             // acceleration: the most that the speed changes in a tick
    double chain_speed;      // added for each link
    double haste, max_haste; // speed added for each block travelled, and in all

    double foot;        // how far to each side of its centre the eye stands on things
    double step_height; // ground further above the eye than this is a wall
    double cling;       // the eye follows ground that drops by no more than this in a tick

    double jump_speed;
    double gravity;
    double cut_gravity;              // on the way up, once the key is let go
    double hang_gravity, hang_speed; // while the key is held, below this speed
    double max_fall_speed;
    bool jump_repeats; // a held key jumps again on landing
    int coyote_ticks;  // a jump still works this long after leaving a ledge
    int buffer_ticks;  // and when pressed this long before landing

    bool chains;
    int late_bounce_ticks; // a jump this soon after landing is a bounce, as is a buffered one
    double sink_speed;
    double fling_gain, max_fling_depth; // height added for each unit sunk, up to this depth
    double stomp_reach;                 // to each side of a plant's head
    double plant_bounce_height;
} Rules;

// Every revision of each rule set, from revision 1 on, ending in NULL. Journey's also serve Endless
// and Daily.
extern const Rules CLASSIC_1, JOURNEY_1;
extern const Rules *const CLASSIC_REVISIONS[], *const JOURNEY_REVISIONS[];

int rules_latest_revision(Mode mode);

// The revision's number, never LATEST_REVISION.
int setup_revision(Setup setup);

// The setup's revision must not be past the latest.
Rules rules_for(Setup setup);

// The seed of the Daily course at a time in seconds since 1970: its UTC date, as YYYYMMDD.
uint64_t daily_seed(int64_t unix_seconds);

// In lower case, as in options and files.
const char *mode_name(Mode mode);
bool mode_named(const char *name, Mode *mode);
