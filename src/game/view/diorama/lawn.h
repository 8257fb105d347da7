// The tufts that grow on the lane, and which of them the eye has mown. Plain data; zeros are an
// unmown lawn. It has no effect on play.
#pragma once

#include "game/run/run.h"
#include "game/sim/terrain.h"

enum { BLOCK_TUFTS = 4, LAWN_BLOCKS = 128 };

typedef struct {
    bool grows;
    int64_t mown_at;  // the tick, or 0
    double x;         // in world units
    float across;     // from -1 to 1, over the width that the eye covers
    uint32_t variant; // random bits
} Tuft;

typedef struct {
    uint64_t world;
    struct {
        int64_t block;
        int64_t ticks[BLOCK_TUFTS];
    } mown[LAWN_BLOCKS];
} Lawn;

// Tuft `number`, below BLOCK_TUFTS, of the block at `index`.
Tuft lawn_tuft(const Lawn *lawn, const State *state, const Block *block, int64_t index, int number);

// Call after each tick. Returns how many tufts the eye rolled through in it.
int lawn_mow(Lawn *lawn, const Run *run);
