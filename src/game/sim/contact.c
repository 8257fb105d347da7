#include "game/sim/contact.h"

#include "game/sim/chain.h"
#include "game/sim/course.h"
#include "game/sim/jump.h"
#include "game/sim/layout.h"
#include "game/sim/plant.h"

#include <math.h>

enum {
    SPRING_BACK_SPEED = 5,
    HEARD_BEHIND = 1, // blocks
    HEARD_AHEAD = 7,
};

static bool within(const State *state, Point point, double reach) {
    double dx = state->x - point.x, dy = state->y - EYE_LIFT - point.y;
    return dx * dx + dy * dy < reach * reach;
}

// Purple ground stays down through coyote time, and while any of the eye rests on it.
static void sink(State *state, const Rules *rules, Surface under, Events *events) {
    Sinking *sinking = &state->sinking;
    if (state->grounded && under.springy) {
        if (sinking->block != under.block) *sinking = (Sinking){.block = under.block};
        sinking->depth += rules->sink_speed;
        state->y = course_top(state, rules, under.block);
        events->happened |= EVENT_SINK;
        return;
    }
    bool beside = fabs(state->x - block_middle(sinking->block)) < BLOCK_WIDTH / 2.0 + rules->foot;
    if (state->grounded ? beside : state->jump.coyote > 0) return;
    sinking->depth = sinking->depth > SPRING_BACK_SPEED ? sinking->depth - SPRING_BACK_SPEED : 0;
}

// One coin a tick, so that each has its own event.
static void take_coin(State *state, const Tile *tile, int64_t block, Events *events) {
    for (int coin = 0; coin < tile->coin_count && !(events->happened & EVENT_COIN); coin++) {
        Point place = course_coin(tile, block, coin);
        if (!within(state, place, COIN_REACH) || changes_coin_taken(&state->changes, block, coin))
            continue;
        changes_take_coin(&state->changes, block, coin);
        state->score += chain_multiplier(state->chain);
        events->happened |= EVENT_COIN;
        events->coin = place;
    }
}

static void collide_with_plant(State *state, const Rules *rules, const Tile *tile, int64_t block,
                               Events *events) {
    Plant plant = plant_now(state, block, tile->plant_y);
    if (plant.deadly && !rules->no_deaths) {
        if (!within(state, plant.head, BITE_REACH)) return;
        state->death = DEATH_BITTEN;
        events->happened |= EVENT_PLANT_BITE;
        events->plant = plant.head;
    } else if (state->vy > 0 && fabs(state->x - plant.head.x) < rules->stomp_reach &&
               state->y > plant.head.y - STOMP_ABOVE && state->y < plant.head.y + STOMP_BELOW) {
        plant_stun(state, block);
        chain_extend(state);
        jump_throw(state, rules, rules->plant_bounce_height);
        events->happened |= EVENT_PLANT_BOUNCE;
        events->plant = plant.head;
    }
}

static void emit_plant_events(const State *state, const Rules *rules, int64_t here,
                              Events *events) {
    if (state->tick % PLANT_BEAT != 0) return;
    for (int64_t block = here - HEARD_BEHIND; block <= here + HEARD_AHEAD; block++) {
        int phase = plant_phase(state->tick, block);
        if (phase != PLANT_WARNS_AT && phase != PLANT_BITES_AT) continue;
        Plant plant = course_block(state, rules, block).plant;
        if (!plant.present || plant.stunned) continue;
        events->happened |= phase == PLANT_WARNS_AT ? EVENT_PLANT_WARNING : EVENT_PLANT_BITE;
        events->plant = plant.head;
    }
}

static void finish(State *state, bool landed, Events *events) {
    state->finished = state->over = true;
    state->vx = state->vy = 0;
    state->grounded = landed;
    events->happened |= EVENT_FINISH;
}

// A journey ends on landing. A course is raced, so there the clock stops at the line. No marker
// counts for an eye that is falling past its cloud.
static void pass_markers(State *state, const Rules *rules, Surface under, Events *events) {
    int stage = layout_stage(rules, state->furthest_block);
    if (stage != state->stage) events->happened |= EVENT_STAGE;
    state->stage = stage;
    if (!rules_have_finish(rules) || under.top >= GAP_TOP) return;
    int64_t here = block_at(state->x);
    bool landed = state->grounded || events->happened & EVENT_LAND;
    if (here >= rules->finish_block) {
        bool alive = !state->death && state->y <= WORLD_FLOOR;
        if (rules->course ? alive : landed) finish(state, landed, events);
    } else if (state->nearby.tiles[NEARBY_TILES / 2].checkpoint && here > state->checkpoint) {
        state->checkpoint = here;
        events->happened |= EVENT_CHECKPOINT;
    }
}

void contact_course(State *state, const Rules *rules, Surface under, Events *events) {
    int64_t here = block_at(state->x);
    sink(state, rules, under, events);
    emit_plant_events(state, rules, here, events);
    for (int i = 0; i < NEARBY_TILES; i++) {
        const Tile *tile = &state->nearby.tiles[i];
        take_coin(state, tile, state->nearby.first + i, events);
        if (tile->plant) collide_with_plant(state, rules, tile, state->nearby.first + i, events);
    }
    pass_markers(state, rules, under, events);
}
