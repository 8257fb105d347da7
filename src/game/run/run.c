#include "game/run/run.h"

#include "game/sim/layout.h"
#include "game/sim/piece.h"

Run run_start(Setup setup) {
    setup.revision = setup_revision(setup);
    Run run = {.setup = setup, .rules = rules_for(setup)};
    run.previous = run.state = sim_start(&run.rules, setup.seed);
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
    return run->state.furthest_block - START_BLOCK;
}

double run_progress(const Run *run) {
    if (run->setup.mode != MODE_JOURNEY) return 0;
    double progress = (double)run_distance(run) / (JOURNEY_FINISH_BLOCK - START_BLOCK);
    return progress < 1 ? progress : 1;
}

bool run_has_progress(const Run *run) {
    enum { CLASSIC_COINS = 5 };
    const State *state = &run->state;
    if (state->over) return false;
    if (run->setup.mode == MODE_JOURNEY) return state->checkpoint > START_BLOCK;
    if (run->setup.mode == MODE_CLASSIC) return state->score >= CLASSIC_COINS;
    return state->furthest_block >= PIECE_BLOCKS;
}
