#include "game/sim/step.h"

#include "engine/base/random.h"
#include "game/sim/chain.h"
#include "game/sim/classic.h"
#include "game/sim/contact.h"
#include "game/sim/course.h"
#include "game/sim/jump.h"
#include "game/sim/layout.h"

enum { RESCUE_HEIGHT = 170 };

static bool is_classic(const Rules *rules) {
    return rules->mode == MODE_CLASSIC;
}

static void begin_life(State *state, const Rules *rules) {
    state->death = DEATH_NONE;
    if (is_classic(rules))
        classic_begin_life(state);
    else
        course_begin_life(state, rules);
}

State sim_start(const Rules *rules, uint64_t seed) {
    State state = {.seed = seed,
                   .world = random_bits(seed, 0),
                   .checkpoint = rules->start_block,
                   .furthest_block = rules->start_block,
                   .stage = layout_stage(rules, rules->start_block)};
    begin_life(&state, rules);
    return state;
}

static double clamp(double value, double max) {
    return value > max ? max : value < -max ? -max : value;
}

static double top_speed(const State *state, const Rules *rules) {
    double haste = clamp((double)state->furthest_block * rules->haste, rules->max_haste);
    return rules->run_speed + state->chain * rules->chain_speed + haste;
}

// A course is closed off where its changes would be forgotten, so that no coin counts twice.
static bool is_blocked(const State *state, const Rules *rules, double x) {
    int64_t block = block_at(x + (state->vx < 0 ? -rules->foot : rules->foot));
    if (x < rules->left_edge) return true;
    if (is_classic(rules)) return state->y - classic_top(state, block) > rules->step_height;
    if (state->vx < 0 && block < state->furthest_block - REMEMBERED_BEHIND) return true;
    return state->y - course_top(state, rules, block) > rules->step_height;
}

static void move(State *state, const Rules *rules, Input input) {
    state->vx += clamp(input.move * top_speed(state, rules) - state->vx, rules->grip);
    state->y += state->vy;
    if (!is_blocked(state, rules, state->x + state->vx)) state->x += state->vx;

    int64_t block = block_at(state->x);
    if (block > state->furthest_block) state->furthest_block = block;
    if (is_classic(rules))
        classic_follow(state);
    else
        course_follow(state, rules);
}

// The higher of what lies under the two ends of the foot.
static Surface surface_under(const State *state, const Rules *rules) {
    int64_t left = block_at(state->x - rules->foot), right = block_at(state->x + rules->foot);
    if (is_classic(rules)) return (Surface){.top = classic_top(state, left), .block = left};
    double from_y = state->y - state->vy;
    Surface surface = course_surface(state, rules, left, from_y);
    if (right == left) return surface;
    Surface other = course_surface(state, rules, right, from_y);
    return other.top < surface.top ? other : surface;
}

static void fall_or_land(State *state, const Rules *rules, Surface under, Events *events) {
    double reach = state->grounded ? rules->cling : 0;
    if (state->y + reach < under.top || state->vy < 0) {
        state->vy += jump_gravity(state, rules);
        if (state->vy > rules->max_fall_speed) state->vy = rules->max_fall_speed;
        state->grounded = false;
        return;
    }
    if (!state->grounded) {
        events->happened |= EVENT_LAND;
        events->impact = (float)(state->vy / rules->jump_speed);
    }
    state->y = under.top;
    state->vy = 0;
    state->grounded = true;
    state->jump.thrown = false;
    state->jump.from_purple = under.springy;
}

static void fall_out_of_world(State *state, const Rules *rules, Surface under, Events *events) {
    if (!rules->no_deaths) {
        state->death = under.top < GAP_TOP ? DEATH_SANK : DEATH_FELL;
        return;
    }
    state->y = WORLD_FLOOR;
    jump_throw(state, rules, RESCUE_HEIGHT);
    chain_break(state, events);
    events->happened |= EVENT_RESCUE | EVENT_FLING;
}

// An eye that crossed the finish in the air drops to the ground there.
static void settle(State *state, const Rules *rules) {
    state->vy = clamp(state->vy + rules->gravity, rules->max_fall_speed);
    state->y += state->vy;
    double top = surface_under(state, rules).top;
    if (state->y < top) return;
    state->y = top;
    state->vy = 0;
    state->grounded = true;
}

Events sim_step(State *state, const Rules *rules, Input input) {
    Events events = {0};
    state->tick++;
    if (state->finished && !state->grounded) settle(state, rules);
    if (state->over) return events;
    if (state->death) {
        state->life++;
        begin_life(state, rules);
        events.happened |= EVENT_SPAWN;
    }
    jump_read_key(state, rules, input.jump);
    move(state, rules, input);
    Surface under = surface_under(state, rules);
    fall_or_land(state, rules, under, &events);
    jump_if_asked(state, rules, &events);
    if (is_classic(rules))
        classic_contact(state, rules, under, &events);
    else
        contact_course(state, rules, under, &events);

    if (state->y > WORLD_FLOOR && !state->death) fall_out_of_world(state, rules, under, &events);
    if (state->death) {
        events.happened |= EVENT_DEATH;
        state->chain = 0;
        state->over = rules->one_life;
    }
    return events;
}

bool sim_bounce_ready(const State *state, const Rules *rules) {
    if (!rules->chains || state->death || state->vy < 0) return false;
    State trial = *state;
    trial.jump.held = false;
    Input press = {.move = (int8_t)((state->vx > 0) - (state->vx < 0)), .jump = true};
    for (int tick = 0; tick <= rules->buffer_ticks && !trial.death; tick++)
        if (sim_step(&trial, rules, press).happened & EVENT_BOUNCE) return true;
    return false;
}
