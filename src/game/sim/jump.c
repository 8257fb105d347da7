#include "game/sim/jump.h"

#include "game/sim/chain.h"

#include <math.h>

void jump_read_key(State *state, const Rules *rules, bool held) {
    Jump *jump = &state->jump;
    if (jump->buffer > 0) jump->buffer--;
    if (state->vy < 0 || jump->since_landing > rules->late_bounce_ticks) jump->presses = 0;
    if (held && (rules->jump_repeats || !jump->held)) {
        jump->buffer = (uint8_t)(rules->buffer_ticks + 1);
        if (jump->presses < UINT8_MAX) jump->presses++;
    }
    jump->held = held;
}

static void leave_ground(State *state, double speed, bool thrown) {
    state->vy = -speed;
    state->grounded = false;
    state->jump = (Jump){.held = state->jump.held, .thrown = thrown};
}

void jump_throw(State *state, const Rules *rules, double height) {
    leave_ground(state, sqrt(2 * rules->gravity * height), true);
}

static void fling(State *state, const Rules *rules) {
    double depth = state->sinking.depth;
    if (depth > rules->max_fling_depth) depth = rules->max_fling_depth;
    double jump_height = rules->jump_speed * rules->jump_speed / (2 * rules->gravity);
    jump_throw(state, rules, jump_height + rules->fling_gain * depth);
}

// A bounce is one press, close to the landing: mashing the key jumps, but earns nothing. Purple
// ground holds a chain for as long as the player stays on it, and its fling counts as a bounce.
static void take_off(State *state, const Rules *rules, Events *events) {
    const Jump *jump = &state->jump;
    bool late = jump->since_landing > rules->late_bounce_ticks;
    bool flung = late && jump->from_purple;
    if (rules->chains && (flung || (!late && jump->presses <= 1))) {
        chain_extend(state);
        events->happened |= EVENT_BOUNCE;
    } else {
        chain_break(state, events);
    }
    events->happened |= flung ? EVENT_JUMP | EVENT_FLING : EVENT_JUMP;
    if (flung)
        fling(state, rules);
    else
        leave_ground(state, rules->jump_speed, false);
}

void jump_if_asked(State *state, const Rules *rules, Events *events) {
    Jump *jump = &state->jump;
    if (state->grounded)
        jump->coyote = (uint8_t)(rules->coyote_ticks + 1);
    else if (jump->coyote > 0)
        jump->coyote--;

    if (jump->coyote == 0) {
        jump->since_landing = 0;
    } else if (jump->buffer > 0) {
        take_off(state, rules, events);
    } else if (jump->since_landing <= rules->late_bounce_ticks) {
        jump->since_landing++;
    } else if (!jump->from_purple) {
        chain_break(state, events);
    }
}

double jump_gravity(const State *state, const Rules *rules) {
    const Jump *jump = &state->jump;
    if (!jump->held && !jump->thrown) return state->vy < 0 ? rules->cut_gravity : rules->gravity;
    return fabs(state->vy) < rules->hang_speed ? rules->hang_gravity : rules->gravity;
}
