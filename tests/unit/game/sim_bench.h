// A state to experiment on. A journey's lessons are the same for every seed, so tests work there.
#pragma once

#include "unit.h"

#include "game/sim/layout.h"
#include "game/sim/step.h"
#include "game/sim/terrain.h"

#define STILL ((Input){0})
#define RIGHT ((Input){.move = 1})
#define JUMP ((Input){.jump = true})
#define RIGHT_JUMP ((Input){.move = 1, .jump = true})

typedef struct {
    Rules rules;
    State state;
} Bench;

// Returns every event of those ticks.
static inline uint32_t hold(Bench *bench, Input input, int ticks) {
    uint32_t happened = 0;
    for (int tick = 0; tick < ticks; tick++)
        happened |= sim_step(&bench->state, &bench->rules, input).happened;
    return happened;
}

// Returns the ticks taken, counting that of the event, which must come.
static inline int hold_until(Bench *bench, Input input, uint32_t events) {
    int ticks = 1;
    for (; !(hold(bench, input, 1) & events); ticks++)
        assert_true(ticks < 1000);
    return ticks;
}

// Lets a jump run to its top, and returns that y.
static inline double rise(Bench *bench, Input input) {
    do
        hold(bench, input, 1);
    while (bench->state.vy < 0);
    return bench->state.y;
}

static inline Block block_of(const Bench *bench, int64_t index) {
    return terrain_block(&bench->state, &bench->rules, index);
}

// Standing in the middle of `block`, as after a death there.
static inline Bench bench_at(Setup setup, int64_t block) {
    Bench bench = {.rules = rules_for(setup)};
    bench.state = sim_start(&bench.rules, setup.seed);
    bench.state.checkpoint = bench.state.furthest_block = block;
    bench.state.death = DEATH_FELL;
    hold(&bench, STILL, 1);
    return bench;
}

static inline Bench journey_at(int64_t block) {
    return bench_at((Setup){.mode = MODE_JOURNEY}, block);
}
