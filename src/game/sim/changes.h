// What the player has done to the terrain, for a window of blocks that follows the player.
// A block that leaves the window returns to its seeded state.
#pragma once

#include "game/sim/tile.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    PURPLE_PERIOD = 7, // Classic's purple blocks are this far apart
    REMEMBERED_BLOCKS = 64 * PURPLE_PERIOD,
    REMEMBERED_BEHIND = 400, // at least, from the furthest block; the rest is margin for views
};

typedef struct {
    int64_t first;                                              // of the remembered blocks
    double purple_top[REMEMBERED_BLOCKS / PURPLE_PERIOD];       // 0 until the block has moved
    uint8_t coin_taken[MAX_BLOCK_COINS][REMEMBERED_BLOCKS / 8]; // a bit for each coin
} Changes;

// Slides the window, if need be, to hold `block`. The setters below need a block that it holds.
void changes_follow(Changes *changes, int64_t block);

double changes_purple_top(const Changes *changes, int64_t block, double original_top);
void changes_set_purple_top(Changes *changes, int64_t block, double top);

bool changes_coin_taken(const Changes *changes, int64_t block, int coin);
void changes_take_coin(Changes *changes, int64_t block, int coin);
