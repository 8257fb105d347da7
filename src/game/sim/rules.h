// A rule set is data for the one step function. Lengths are in world units and times in ticks.
#pragma once

#include "game/sim/piece.h"

// MODE_COURSE plays a course file or a trial. The others make their world from a seed.
typedef enum { MODE_CLASSIC, MODE_JOURNEY, MODE_ENDLESS, MODE_DAILY, MODE_COURSE } Mode;

enum { SEEDED_MODE_COUNT = MODE_COURSE };

enum { STAGE_COUNT = 5, MAX_CHAIN = 8, NO_FINISH = -1 };

enum {
    JOURNEY_STAGE_SECTIONS = 6,
    JOURNEY_STAGE_BLOCKS = JOURNEY_STAGE_SECTIONS * PIECE_BLOCKS,
    JOURNEY_FINISH_BLOCK = STAGE_COUNT * JOURNEY_STAGE_BLOCKS + 24,
};

// A Setup that names no revision is a new run, which gets the latest rules.
enum { LATEST_REVISION = 0 };

// Everything besides input that decides a run; a replay's header holds the same.
typedef struct {
    Mode mode;
    uint64_t seed;        // in MODE_COURSE, the course's id
    bool no_deaths;       // assist
    bool slow;            // assist: ticks come more slowly, and are otherwise the same
    int revision;         // of the rules, from 1, or LATEST_REVISION; compare by setup_revision
    int practice_stage;   // of a journey, from 1, to play alone; 0 for the whole journey
    const Course *course; // in MODE_COURSE. A stored record has only the id, and cannot be played
} Setup;

typedef struct {
    Mode mode;
    int revision;         // changes whenever the same input would give another run
    int ticks_per_second; // fewer with the slow assist
    double death_pause;   // seconds for which a window shows a death before the next tick
    bool one_life;
    bool no_deaths;

    const Course *course; // or NULL
    int practice_stage;   // from 1, or 0
    int64_t start_block;
    int64_t finish_block; // NO_FINISH if the world has no end
    double left_edge;     // the least x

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

// Every revision of each rule set, from revision 1 on, ending in NULL. Journey's serve every mode
// but Classic.
extern const Rules CLASSIC_1, JOURNEY_1;
extern const Rules *const CLASSIC_REVISIONS[], *const JOURNEY_REVISIONS[];

int rules_latest_revision(Mode mode);

// The revision's number, never LATEST_REVISION.
int setup_revision(Setup setup);

Setup setup_for_course(const Course *course);

// The same course, with the latest rules and no assist.
Setup setup_afresh(Setup setup);

// Whether runs of the two cover the same ground. Assists and revisions make no difference to that.
bool setup_same_course(Setup a, Setup b);

// Whether its runs are short enough to be timed to the hundredth: a course, or one stage.
static inline bool setup_is_timed(Setup setup) {
    return setup.mode == MODE_COURSE || setup.practice_stage;
}

static inline bool rules_have_finish(const Rules *rules) {
    return rules->finish_block != NO_FINISH;
}

// The setup's revision must not be past the latest.
Rules rules_for(Setup setup);

// The seed of the Daily course at a time in seconds since 1970: its UTC date, as YYYYMMDD.
uint64_t daily_seed(int64_t unix_seconds);

// In lower case, as in options and files. Only the seeded modes are found by name.
const char *mode_name(Mode mode);
bool mode_named(const char *name, Mode *mode);
