// The world of every mode but Classic: the layout's tiles, with their motion and the
// player's changes.
#pragma once

#include "game/sim/block.h"
#include "game/sim/events.h"
#include "game/sim/rules.h"
#include "game/sim/state.h"

enum {
    ROLL_AMPLITUDE = 22, // above and below where it is drawn
    ROLL_PERIOD = 180,
    CLOUD_TOLERANCE = 8, // a jump that tops out this far below a cloud still makes it
};

// Stands the eye on its last checkpoint.
void course_begin_life(State *state, const Rules *rules);

// After a move: caches the tiles around the eye, and slides the window of changes along.
void course_follow(State *state, const Rules *rules);

double course_top(const State *state, const Rules *rules, int64_t block);

// What would carry an eye that comes down over `block` from height `from_y`.
Surface course_surface(const State *state, const Rules *rules, int64_t block, double from_y);

Block course_block(const State *state, const Rules *rules, int64_t index);

static inline Point course_coin(const Tile *tile, int64_t block, int coin) {
    return (Point){block_left(block) + tile->coin_across[coin], tile->coin_y[coin]};
}
