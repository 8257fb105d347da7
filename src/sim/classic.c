#include "sim/classic.h"

#include "base/random.h"

enum { HIGHEST_TOP = 80, TOP_RANGE = 50, COIN_PERIOD = 6, FLORA_PERIOD = 3, COIN_LIFT = 7 };
static const double GAP_CHANCE = 0.3;
static const double TAKEN_COIN_RISE = 0.1;

static bool drew_gap(uint64_t world, int64_t block) {
    return random_high(random_bits(world, (uint64_t)block)) < GAP_CHANCE;
}

// No gap follows another, so gaps alternate along a run of blocks that each drew one.
static double seeded_top(uint64_t world, int64_t block) {
    if (block < START_BLOCK) return CLASSIC_GAP_TOP;
    bool gap = false;
    for (int64_t each = block; each > START_BLOCK && drew_gap(world, each); each--)
        gap = !gap;
    if (gap) return CLASSIC_GAP_TOP;
    return (int)(random_low(random_bits(world, (uint64_t)block)) * TOP_RANGE + HIGHEST_TOP);
}

double classic_top(const State *state, int64_t block) {
    double top = seeded_top(state->world, block);
    if (classic_is_purple(block)) return changes_purple_top(&state->changes, block, top);
    return changes_coin_taken(&state->changes, block) ? top - TAKEN_COIN_RISE : top;
}

bool classic_has_coin(double top) {
    return top == (int)top && (int)top % COIN_PERIOD == 0;
}

bool classic_is_purple(int64_t block) {
    return block % PURPLE_PERIOD == 0;
}

bool classic_has_plant(int64_t block, double top) {
    return block % FLORA_PERIOD == 0 && top >= CLASSIC_GAP_TOP;
}

double classic_plant_y(const State *state) {
    enum { PEAK_TICK = 50, PEAK_Y = 20 };
    double ticks = (double)((state->tick + CLASSIC_CLOCK_START) % CLASSIC_PLANT_CYCLE - PEAK_TICK);
    return ticks * ticks / 8 + PEAK_Y;
}

void classic_take_coin(State *state, int64_t block) {
    if (classic_is_purple(block))
        changes_set_purple_top(&state->changes, block, classic_top(state, block) - TAKEN_COIN_RISE);
    else
        changes_take_coin(&state->changes, block);
}

Block classic_block(const State *state, int64_t index) {
    double top = classic_top(state, index);
    double middle = block_left(index) + BLOCK_WIDTH / 2.0;
    bool solid = top < CLASSIC_GAP_TOP;
    return (Block){
        .solid = solid,
        .purple = classic_is_purple(index),
        .tree = solid && index % FLORA_PERIOD == 0,
        .top = top,
        .sunk = top - seeded_top(state->world, index),
        .coin_count = classic_has_coin(top),
        .coins = {{middle, top - COIN_LIFT}},
        .plant = {.present = classic_has_plant(index, top),
                  .head = {middle, classic_plant_y(state)}},
    };
}
