// The whole game, as plain data: copy it to look ahead, to rewind or to race a ghost.
#pragma once

#include "sim/changes.h"
#include "sim/geometry.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { DEATH_NONE, DEATH_FELL, DEATH_BITTEN, DEATH_SANK } Death;

typedef struct {
    uint64_t seed;
    uint64_t world; // the seed of the terrain in view
    int64_t tick;   // ticks done so far
    double x, y;    // the eye's foot
    double vx, vy;  // a tick; vx is what the player asks for, even against a wall
    int64_t furthest_block;
    int32_t life; // from 0
    int32_t score;
    int32_t chain; // well-timed bounces in a row, up to CHAIN_MOST
    int32_t stage; // from 0, below STAGE_COUNT
    Death death;   // set for one tick; the next begins a life, unless the run is over
    bool grounded;
    bool finished; // reached the journey's end
    bool over;     // finished, or out of lives: further steps change nothing but the tick
    Changes changes;
} State;

_Static_assert(sizeof(State) <= 1024, "the state is to be no larger than the original program");
