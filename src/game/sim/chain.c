#include "game/sim/chain.h"

enum { NEW_GROUND = 20 };

void chain_extend(State *state) {
    if (state->chain > 0 && state->x < state->last_link_x + NEW_GROUND) return;
    state->last_link_x = state->x;
    if (state->chain < MAX_CHAIN) state->chain++;
}

void chain_break(State *state, Events *events) {
    if (state->chain > 0) events->happened |= EVENT_CHAIN_BROKEN;
    state->chain = 0;
}
