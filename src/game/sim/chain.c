#include "game/sim/chain.h"

enum { MIN_LINK_DISTANCE = 20 };

void chain_extend(State *state) {
    if (state->chain > 0 && state->x < state->last_link_x + MIN_LINK_DISTANCE) return;
    state->last_link_x = state->x;
    if (state->chain < MAX_CHAIN) state->chain++;
}

void chain_break(State *state, Events *events) {
    if (state->chain > 0) events->happened |= EVENT_CHAIN_BROKEN;
    state->chain = 0;
}
