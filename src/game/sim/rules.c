#include "game/sim/rules.h"

#include "game/sim/geometry.h"

#include <assert.h>
#include <math.h>
#include <strings.h>
#include <time.h>

const Rules CLASSIC_1 = {
    .ticks_per_second = 20,
    .death_pause = 0.6,
    .run_speed = 4,
    .grip = INFINITY,
    .step_height = 9,
    .jump_speed = 10,
    .gravity = 1,
    .cut_gravity = 1,
    .max_fall_speed = INFINITY,
    .jump_repeats = true,
};

// A full jump is 67 high and lasts 0.75 s: 2.7 blocks with no chain, 3.6 with a full one.
const Rules JOURNEY_1 = {
    .ticks_per_second = 60,
    .death_pause = 0.35,
    .run_speed = 3,
    .grip = 0.625,
    .chain_speed = 0.125,
    .foot = 8,
    .step_height = 12,
    .cling = 2,
    .jump_speed = 6.6,
    .gravity = 0.34,
    .cut_gravity = 0.85,
    .hang_gravity = 0.17,
    .hang_speed = 0.85,
    .max_fall_speed = 8,
    .coyote_ticks = 6,
    .buffer_ticks = 7,
    .chains = true,
    .late_bounce_ticks = 5,
    .sink_speed = 0.7,
    .fling_gain = 3,
    .max_fling_depth = 50,
    .stomp_reach = 28,
    .plant_bounce_height = 80,
};

static const Rules *const *revisions_of(Mode mode) {
    return mode == MODE_CLASSIC ? CLASSIC_REVISIONS : JOURNEY_REVISIONS;
}

int rules_latest_revision(Mode mode) {
    int count = 0;
    while (revisions_of(mode)[count])
        count++;
    return count;
}

int setup_revision(Setup setup) {
    return setup.revision == LATEST_REVISION ? rules_latest_revision(setup.mode) : setup.revision;
}

Setup setup_for_course(const Course *course) {
    return (Setup){.mode = MODE_COURSE, .seed = course->id, .course = course};
}

Setup setup_afresh(Setup setup) {
    setup.no_deaths = setup.slow = false;
    setup.revision = LATEST_REVISION;
    return setup;
}

bool setup_same_course(Setup a, Setup b) {
    return a.mode == b.mode && a.seed == b.seed && a.practice_stage == b.practice_stage;
}

static void set_ends(Rules *rules) {
    enum { LEFT_EDGE = 3 * BLOCK_WIDTH }; // further left than the original's eye can get
    int64_t stage = rules->practice_stage;
    rules->start_block = START_BLOCK;
    rules->finish_block = rules->mode == MODE_JOURNEY ? JOURNEY_FINISH_BLOCK : NO_FINISH;
    rules->left_edge = LEFT_EDGE;
    if (stage > 0 && stage < STAGE_COUNT) rules->finish_block = stage * JOURNEY_STAGE_BLOCKS;
    if (stage > 1) {
        rules->start_block = (stage - 1) * JOURNEY_STAGE_BLOCKS;
        rules->left_edge = block_left(rules->start_block);
    }
    if (rules->course) {
        rules->start_block = rules->course->start;
        rules->finish_block = rules->course->finish;
        rules->left_edge = EYE_RADIUS;
    }
}

Rules rules_for(Setup setup) {
    enum { SLOW_PERCENT = 70, BLOCKS_TO_TOP_SPEED = 2000 };
    int revision = setup_revision(setup);
    assert(revision >= 1 && revision <= rules_latest_revision(setup.mode));
    Rules rules = *revisions_of(setup.mode)[revision - 1];
    rules.revision = revision;
    rules.mode = setup.mode;
    rules.no_deaths = setup.no_deaths;
    rules.course = setup.course;
    rules.practice_stage = setup.practice_stage;
    set_ends(&rules);
    if (setup.slow) rules.ticks_per_second = rules.ticks_per_second * SLOW_PERCENT / 100;
    if (setup.mode == MODE_ENDLESS || setup.mode == MODE_DAILY) {
        rules.one_life = true;
        rules.max_haste = 1;
        rules.haste = rules.max_haste / BLOCKS_TO_TOP_SPEED;
    }
    return rules;
}

uint64_t daily_seed(int64_t unix_seconds) {
    time_t seconds = (time_t)unix_seconds;
    const struct tm *date = gmtime(&seconds);
    if (!date) return 0;
    return (uint64_t)(date->tm_year + 1900) * 10000 + (uint64_t)(date->tm_mon + 1) * 100 +
           (uint64_t)date->tm_mday;
}

const char *mode_name(Mode mode) {
    static const char *const NAMES[] = {"classic", "journey", "endless", "daily", "course"};
    return NAMES[mode];
}

bool mode_named(const char *name, Mode *mode) {
    for (int each = 0; each < SEEDED_MODE_COUNT; each++) {
        if (strcasecmp(name, mode_name(each)) != 0) continue;
        *mode = each;
        return true;
    }
    return false;
}
