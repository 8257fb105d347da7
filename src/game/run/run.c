#include "game/run/run.h"

#include "engine/base/hash.h"

#include <string.h>

// A course's tune and trees come from its name, so that they stay while its drawing is edited.
static uint64_t world_seed(Setup setup) {
    const Course *course = setup.course;
    return course ? hash_bytes(0, course->name, strlen(course->name)) : setup.seed;
}

Run run_start(Setup setup) {
    setup.revision = setup_revision(setup);
    Run run = {.setup = setup, .rules = rules_for(setup)};
    run.previous = run.state = sim_start(&run.rules, world_seed(setup));
    return run;
}

void run_step(Run *run, Input input) {
    run->previous = run->state;
    run->input = input;
    run->events = sim_step(&run->state, &run->rules, input);
    if (!run->previous.over) run->ticks_played = run->state.tick;
    if (run->events.happened & EVENT_DEATH) run->deaths++;
    if (run->state.score > run->best_score) run->best_score = run->state.score;
}

double run_seconds(const Run *run) {
    return (double)run->ticks_played / run->rules.ticks_per_second;
}

int64_t run_distance(const Run *run) {
    return run->state.furthest_block - run->rules.start_block;
}

double run_progress(const Run *run) {
    if (!rules_have_finish(&run->rules)) return 0;
    int64_t length = run->rules.finish_block - run->rules.start_block;
    return run_distance(run) < length ? (double)run_distance(run) / (double)length : 1;
}

bool run_has_progress(const Run *run) {
    enum { CLASSIC_COINS = 5 };
    const State *state = &run->state;
    if (state->over) return false;
    if (run->setup.course) return run_distance(run) >= JOURNEY_STAGE_BLOCKS * 2L;
    if (run->setup.mode == MODE_JOURNEY) return state->checkpoint > run->rules.start_block;
    if (run->setup.mode == MODE_CLASSIC) return state->score >= CLASSIC_COINS;
    return state->furthest_block >= PIECE_BLOCKS;
}
