// Which of a course's coins some search has taken.
#pragma once

#include "game/sim/course.h"

typedef struct {
    const Course *course;
    bool (*taken)[MAX_BLOCK_COINS]; // for each block
} CoinTally;

static inline void coin_tally_note(const CoinTally *tally, Events events) {
    if (!(events.happened & EVENT_COIN)) return;
    int64_t block = block_at(events.coin.x);
    const Tile *tile = &tally->course->piece.tiles[block];
    for (int coin = 0; coin < tile->coin_count; coin++) {
        Point place = course_coin(tile, block, coin);
        tally->taken[block][coin] |= place.x == events.coin.x && place.y == events.coin.y;
    }
}
