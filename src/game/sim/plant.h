// The plants of a course. Each rests, shivers, then lunges upwards; only the lunge is deadly.
// Bites travel along the course at about running pace, so a row that starts safe stays safe.
#pragma once

#include "game/sim/block.h"
#include "game/sim/state.h"

// Ticks into the cycle. The warning outlasts a jump: a plant that is calm at take-off is safe.
enum {
    PLANT_BEAT = 15, // by which each block lags the one before
    PLANT_WARNS_AT = 4 * PLANT_BEAT,
    PLANT_BITES_AT = 7 * PLANT_BEAT,
    PLANT_CYCLE = 9 * PLANT_BEAT,
};

enum { LUNGE_HEIGHT = 80 };

int plant_phase(int64_t tick, int64_t block);
Plant plant_now(const State *state, int64_t block, double rest_y);

// Keeps the plant down for at least one whole bounce, and until its cycle starts again.
void plant_stun(State *state, int64_t block);
