#include "game/sim/plant.h"

enum { RISE_TICKS = 6, DEADLY_TICKS = 18, MIN_STUN_TICKS = 60 };

int plant_phase(int64_t tick, int64_t block) {
    int phase = (int)((tick - block * PLANT_BEAT) % PLANT_CYCLE);
    return phase < 0 ? phase + PLANT_CYCLE : phase;
}

static bool is_stunned(const State *state, int64_t block) {
    for (int i = 0; i < MAX_STUNS; i++)
        if (state->stuns[i].block == block && state->tick < state->stuns[i].until) return true;
    return false;
}

// From 0 at rest to 1 at full stretch.
static double lunge(int ticks) {
    enum { RETREAT_TICKS = PLANT_CYCLE - PLANT_BITES_AT - DEADLY_TICKS };
    if (ticks < RISE_TICKS) return ease((ticks + 1.0) / RISE_TICKS);
    if (ticks < DEADLY_TICKS) return 1;
    return ease(1 - (ticks + 1.0 - DEADLY_TICKS) / RETREAT_TICKS);
}

Plant plant_now(const State *state, int64_t block, double rest_y) {
    Plant plant = {.present = true,
                   .head = {block_middle(block), rest_y},
                   .stunned = is_stunned(state, block)};
    int phase = plant_phase(state->tick, block);
    if (plant.stunned || phase < PLANT_WARNS_AT) return plant;
    if (phase < PLANT_BITES_AT) {
        plant.warning = (float)(phase + 1 - PLANT_WARNS_AT) / (PLANT_BITES_AT - PLANT_WARNS_AT);
        return plant;
    }
    int ticks = phase - PLANT_BITES_AT;
    plant.head.y -= LUNGE_HEIGHT * lunge(ticks);
    plant.bite = 1 - (float)ticks / (PLANT_CYCLE - PLANT_BITES_AT);
    plant.deadly = ticks < DEADLY_TICKS;
    return plant;
}

void plant_stun(State *state, int64_t block) {
    Stun *oldest = &state->stuns[0];
    for (int i = 1; i < MAX_STUNS; i++)
        if (state->stuns[i].until < oldest->until) oldest = &state->stuns[i];
    int64_t soonest = state->tick + MIN_STUN_TICKS;
    *oldest = (Stun){block, soonest + PLANT_CYCLE - plant_phase(soonest, block)};
}
