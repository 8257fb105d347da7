#include "game/sim/classic.h"

#include "engine/base/random.h"

enum { HIGHEST_TOP = 80, TOP_RANGE = 50, COIN_PERIOD = 6, FLORA_PERIOD = 3, COIN_LIFT = 7 };
enum { START_X = 405, REACH_FROM = 9, REACH_TO = 41, PLANT_REACH = 9 };
static const double GAP_CHANCE = 0.3;
static const double TAKEN_COIN_RISE = 0.1;

void classic_begin_life(State *state) {
    state->world = random_bits(state->seed, (uint64_t)state->life);
    state->x = START_X;
    state->y = 0;
    state->score = 0;
    state->furthest_block = START_BLOCK;
    state->grounded = false;
    state->nearby.known = false;
    state->changes = (Changes){0};
}

static bool rolled_gap(uint64_t world, int64_t block) {
    return random_high(random_bits(world, (uint64_t)block)) < GAP_CHANCE;
}

// No gap follows another, so gaps alternate along a run of blocks that each rolled one.
static double seeded_top(uint64_t world, int64_t block) {
    if (block < START_BLOCK) return GAP_TOP;
    bool gap = false;
    for (int64_t each = block; each > START_BLOCK && rolled_gap(world, each); each--)
        gap = !gap;
    if (gap) return GAP_TOP;
    return (int)(random_low(random_bits(world, (uint64_t)block)) * TOP_RANGE + HIGHEST_TOP);
}

static bool is_purple(int64_t block) {
    return block % PURPLE_PERIOD == 0;
}

static bool is_cached(const State *state, int64_t block) {
    return state->nearby.known && state->nearby.first == block;
}

void classic_follow(State *state) {
    int64_t block = block_at(state->x);
    if (is_cached(state, block)) return;
    changes_follow(&state->changes, block);
    state->nearby.classic_top = classic_top(state, block);
    state->nearby.first = block;
    state->nearby.known = true;
}

double classic_top(const State *state, int64_t block) {
    if (is_cached(state, block)) return state->nearby.classic_top;
    double top = seeded_top(state->world, block);
    if (is_purple(block)) return changes_purple_top(&state->changes, block, top);
    return changes_coin_taken(&state->changes, block, 0) ? top - TAKEN_COIN_RISE : top;
}

static bool has_coin(double top) {
    return top == (int)top && (int)top % COIN_PERIOD == 0;
}

static bool has_plant(int64_t block, double top) {
    return top >= GAP_TOP && block % FLORA_PERIOD == 0;
}

static int ticks_past_peak(const State *state) {
    enum { PEAK_TICK = 50 };
    return (int)((state->tick + CLASSIC_CLOCK_START) % CLASSIC_PLANT_CYCLE) - PEAK_TICK;
}

// All plants rise and fall together, on a parabola.
static double plant_y(const State *state) {
    enum { PEAK_Y = 20 };
    double ticks = ticks_past_peak(state);
    return ticks * ticks / 8 + PEAK_Y;
}

// The next plant is heard as it comes into the picture, and again at its peak.
static void emit_plant_events(const State *state, int64_t here, Events *events) {
    enum { APPEARS_AT = -32, HEARD_AHEAD = 6 };
    int ticks = ticks_past_peak(state);
    if (ticks != APPEARS_AT && ticks != 0) return;
    for (int64_t block = here; block <= here + HEARD_AHEAD; block++) {
        if (!has_plant(block, classic_top(state, block))) continue;
        events->happened |= ticks == 0 ? EVENT_PLANT_BITE : EVENT_PLANT_WARNING;
        events->plant = (Point){block_middle(block), plant_y(state)};
        return;
    }
}

static void move_purple(State *state, int64_t block, double top) {
    changes_set_purple_top(&state->changes, block, top);
    state->nearby.known = false;
}

// Taking a coin lifts the ground a little, which is how the original marks it as taken.
static void take_coin(State *state, int64_t block) {
    if (is_purple(block))
        move_purple(state, block, classic_top(state, block) - TAKEN_COIN_RISE);
    else
        changes_take_coin(&state->changes, block, 0);
    state->nearby.known = false;
}

// The original's test for standing compares whole numbers, so it also passes just above the ground.
void classic_contact(State *state, const Rules *rules, Surface under, Events *events) {
    int64_t block = under.block;
    double across = state->x - block_left(block);
    bool in_middle = across > REACH_FROM && across < REACH_TO;
    bool level = (int)state->y == (int)under.top;
    emit_plant_events(state, block, events);
    if (level && in_middle && has_coin(under.top)) {
        events->happened |= EVENT_COIN;
        events->coin = (Point){block_middle(block), under.top - COIN_LIFT};
        take_coin(state, block);
        state->score++;
    }
    if (level && is_purple(block)) {
        state->y = classic_top(state, block) + plant_y(state) / CLASSIC_PLANT_CYCLE;
        move_purple(state, block, state->y);
        events->happened |= EVENT_SINK;
    }
    if (in_middle && has_plant(block, under.top) && !rules->no_deaths &&
        state->y > plant_y(state) - PLANT_REACH) {
        state->death = DEATH_BITTEN;
        events->happened |= EVENT_PLANT_BITE;
        events->plant = (Point){block_middle(block), plant_y(state)};
    }
}

Block classic_block(const State *state, int64_t index) {
    double top = classic_top(state, index);
    double middle = block_middle(index);
    bool solid = top < GAP_TOP;
    return (Block){
        .solid = solid,
        .purple = is_purple(index),
        .tree = solid && index % FLORA_PERIOD == 0,
        .top = top,
        .sunk = top - seeded_top(state->world, index),
        .coin_count = has_coin(top),
        .coins = {{middle, top - COIN_LIFT}},
        .plant = {.present = has_plant(index, top),
                  .deadly = true,
                  .head = {middle, plant_y(state)}},
    };
}
