#include "sim/step.h"

#include "base/random.h"
#include "sim/classic.h"

enum { START_X = 405, REACH_FROM = 9, REACH_TO = 41, PLANT_REACH = 9 };

// The clock and the vertical speed carry over from the last life, as in the original.
static void begin_life(State *state) {
    state->world = random_bits(state->seed, (uint64_t)state->life);
    state->x = START_X;
    state->y = 0;
    state->score = 0;
    state->furthest_block = START_BLOCK;
    state->death = DEATH_NONE;
    state->grounded = false;
    state->changes = (Changes){0};
}

State sim_start(const Rules *rules, uint64_t seed) {
    (void)rules;
    State state = {.seed = seed};
    begin_life(&state);
    return state;
}

static void move(State *state, const Rules *rules, Input input) {
    state->vx = input.move * rules->run_speed;
    state->y += state->vy;
    double depth = state->y - classic_top(state, block_at(state->x + state->vx));
    if (depth <= rules->step_height) state->x += state->vx;
}

static void fall_or_land(State *state, const Rules *rules, Input input, double top,
                         Events *events) {
    if (state->y < top || state->vy < 0) {
        state->vy += rules->gravity;
        state->grounded = false;
        return;
    }
    if (!state->grounded) {
        events->happened |= EVENT_LAND;
        events->impact = (float)(state->vy / rules->jump_speed);
    }
    state->y = top;
    state->vy = input.jump ? -rules->jump_speed : 0;
    state->grounded = !input.jump;
    if (input.jump) events->happened |= EVENT_JUMP;
}

// The original's test for standing compares whole numbers, so it also passes just above the ground.
static void touch_block(State *state, int64_t block, double top, Events *events) {
    double across = state->x - block_left(block);
    bool in_middle = across > REACH_FROM && across < REACH_TO;
    bool level = (int)state->y == (int)top;
    if (level && in_middle && classic_has_coin(top)) {
        events->happened |= EVENT_COIN;
        events->coin = classic_block(state, block).coins[0];
        classic_take_coin(state, block);
        state->score++;
    }
    if (level && classic_is_purple(block)) {
        state->y = classic_top(state, block) + classic_plant_y(state) / CLASSIC_PLANT_CYCLE;
        changes_set_purple_top(&state->changes, block, state->y);
        events->happened |= EVENT_SINK;
    }
    if (in_middle && classic_has_plant(block, top) &&
        state->y > classic_plant_y(state) - PLANT_REACH) {
        state->death = DEATH_BITTEN;
        events->happened |= EVENT_PLANT_BITE;
        events->plant = classic_block(state, block).plant.head;
    }
}

Events sim_step(State *state, const Rules *rules, Input input) {
    Events events = {0};
    if (state->death) {
        state->life++;
        begin_life(state);
        events.happened |= EVENT_SPAWN;
    }
    state->tick++;
    move(state, rules, input);

    int64_t block = block_at(state->x);
    if (block > state->furthest_block) state->furthest_block = block;
    changes_follow(&state->changes, block);
    double top = classic_top(state, block);
    fall_or_land(state, rules, input, top, &events);
    touch_block(state, block, top, &events);

    if (state->y > WORLD_FLOOR && !state->death)
        state->death = top < CLASSIC_GAP_TOP ? DEATH_SANK : DEATH_FELL;
    if (state->death) events.happened |= EVENT_DEATH;
    return events;
}
