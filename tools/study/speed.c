#include "study.h"

#include "game/autopilot/autopilot.h"
#include "game/sim/step.h"

#include <stdio.h>

enum { RUN_TICKS = 10000, REPEATS = 500 };

// The keys are worked out before the clock starts.
static double time_run(const Rules *rules, uint64_t seed, Input *keys) {
    Autopilot *autopilot = must_have(autopilot_create());
    State state = sim_start(rules, seed);
    for (int tick = 0; tick < RUN_TICKS; tick++) {
        keys[tick] = autopilot_next(autopilot, &state, rules);
        sim_step(&state, rules, keys[tick]);
    }
    autopilot_destroy(autopilot);

    double started = cpu_seconds();
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        state = sim_start(rules, seed);
        for (int tick = 0; tick < RUN_TICKS; tick++)
            sim_step(&state, rules, keys[tick]);
    }
    return cpu_seconds() - started;
}

bool study_speed(int seeds) {
    Input *keys = must_have(malloc(RUN_TICKS * sizeof *keys));
    for (Mode mode = MODE_CLASSIC; mode <= MODE_JOURNEY; mode++) {
        Rules rules = rules_for((Setup){.mode = mode});
        double seconds = 0;
        for (int seed = 0; seed < seeds; seed++)
            seconds += time_run(&rules, (uint64_t)seed, keys);
        printf("%s: %.1f million steps a second\n", mode_name(mode),
               1e-6 * RUN_TICKS * REPEATS * seeds / seconds);
    }
    free(keys);
    return true;
}
