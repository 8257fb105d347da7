// The whole game, as plain data: copy it to look ahead, to rewind or to race a ghost.
#pragma once

#include "game/sim/changes.h"
#include "game/sim/geometry.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { DEATH_NONE, DEATH_FELL, DEATH_BITTEN, DEATH_SANK } Death;

enum { MAX_STUNS = 3, NEARBY_TILES = 3 };

typedef struct {
    uint8_t buffer;        // ticks for which a press still waits for ground
    uint8_t coyote;        // ticks for which the ground still counts as underfoot
    uint8_t since_landing; // ticks, counted until it is too late to bounce
    uint8_t presses;       // of jump while falling; more than one is no bounce
    bool held;
    bool thrown; // by purple ground or a plant, so letting go does not cut it short
    bool from_purple;
} Jump;

// The purple block that has sunk; a course has at most one at a time.
typedef struct {
    int64_t block;
    double depth;
} Sinking;

typedef struct {
    int64_t block;
    int64_t until; // tick
} Stun;

// A cache of the terrain around the eye, which a search would otherwise read millions of times.
typedef struct {
    int64_t first;
    union {
        Tile tiles[NEARBY_TILES];
        double classic_top; // of block `first`
    };
    bool known;
} Nearby;

typedef struct {
    uint64_t seed;
    uint64_t world; // the seed of the terrain in view
    int64_t tick;   // ticks done so far
    double x, y;    // the eye's foot
    double vx, vy;  // per tick; a wall stops the eye but leaves vx
    int64_t furthest_block;
    int64_t checkpoint; // the block on which the next life begins
    double last_link_x; // where the chain last grew
    int32_t life;       // from 0
    int32_t score;
    int32_t chain; // well-timed bounces in a row, up to MAX_CHAIN
    int32_t stage; // from 0, below STAGE_COUNT
    Death death;   // set for one tick; the next begins a life, unless the run is over
    bool grounded;
    bool finished; // reached the finish
    bool over;     // finished, or out of lives: input counts no more
    Jump jump;
    Sinking sinking;
    Stun stuns[MAX_STUNS];
    Nearby nearby;
    Changes changes;
} State;

_Static_assert(sizeof(State) <= 1024, "the state is to be no larger than the original program");
