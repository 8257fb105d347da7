#include "study.h"

#include "game/autopilot/autopilot.h"
#include "game/run/run.h"
#include "game/sim/course.h"
#include "game/sim/layout.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { STUCK_TICKS = 1200 };

// False, with a line about it, if the autopilot dies or gets stuck.
static bool gets_through(Autopilot *autopilot, Run *run, int64_t to_block) {
    int64_t last_gain = run->state.tick;
    while (!run->state.finished &&
           !(run->state.furthest_block >= to_block && run->events.happened & EVENT_LAND)) {
        run_step(run, autopilot_next(autopilot, &run->state, &run->rules));
        if (run->state.furthest_block > run->previous.furthest_block) last_gain = run->state.tick;
        if (run->deaths == 0 && run->state.tick - last_gain < STUCK_TICKS) continue;
        printf("seed %" PRIu64 ": %s at block %" PRId64 "\n", run->setup.seed,
               run->deaths ? "died" : "stuck", block_at(run->state.x));
        return false;
    }
    return true;
}

static bool study_mode(Mode mode, int seeds) {
    Autopilot *autopilot = must_have(autopilot_create());
    int passed = 0;
    double seconds = 0, score = 0, max_cpu = 0;
    for (int seed = 0; seed < seeds; seed++) {
        double started = cpu_seconds();
        Run run = run_start((Setup){.mode = mode, .seed = (uint64_t)seed});
        passed += gets_through(autopilot, &run, ENDLESS_STUDY_BLOCKS);
        seconds += run_seconds(&run);
        score += run.state.score;
        max_cpu = fmax(max_cpu, cpu_seconds() - started);
    }
    printf("%s: %d of %d without a death; mean %.0f s of play, score %.0f; CPU mean %.2f s, most "
           "%.2f s\n",
           mode_name(mode), passed, seeds, seconds / seeds, score / seeds, cpu_seconds() / seeds,
           max_cpu);
    autopilot_destroy(autopilot);
    return passed == seeds;
}

bool study_journeys(int seeds) {
    return study_mode(MODE_JOURNEY, seeds);
}

bool study_endless(int seeds) {
    return study_mode(MODE_ENDLESS, seeds);
}

// Starts on every block of ground before a gap or a step, where a player might stop to think.
static int count_dead_ends(Autopilot *autopilot, Setup setup, int64_t from, int64_t to,
                           int *starts) {
    enum { WAY_ON = 6 }; // blocks
    int dead_ends = 0;
    for (int64_t block = from; block < to; block++) {
        Run run = run_start(setup);
        run.rules.chain_speed = 0;
        double top = course_top(&run.state, &run.rules, block);
        if (top == GAP_TOP || course_top(&run.state, &run.rules, block + 1) == top) continue;
        run.state.checkpoint = run.state.furthest_block = block;
        course_begin_life(&run.state, &run.rules);
        dead_ends += !gets_through(autopilot, &run, block + WAY_ON);
        ++*starts;
    }
    return dead_ends;
}

bool study_standstill(int seeds) {
    enum { HARDEST_FROM = 1080, HARDEST_TO = HARDEST_FROM + 450 };
    Autopilot *autopilot = must_have(autopilot_create());
    int starts = 0, dead_ends = 0;
    for (uint64_t seed = 0; seed < (uint64_t)seeds; seed++) {
        dead_ends += count_dead_ends(autopilot, (Setup){MODE_JOURNEY, seed}, START_BLOCK,
                                     JOURNEY_FINISH_BLOCK, &starts);
        dead_ends += count_dead_ends(autopilot, (Setup){MODE_ENDLESS, seed}, HARDEST_FROM,
                                     HARDEST_TO, &starts);
    }
    printf("%d dead ends in %d starts\n", dead_ends, starts);
    autopilot_destroy(autopilot);
    return dead_ends == 0 && starts > 0;
}
