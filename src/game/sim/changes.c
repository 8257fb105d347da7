#include "game/sim/changes.h"

static bool remembers(const Changes *changes, int64_t block) {
    return block >= changes->first && block < changes->first + REMEMBERED_BLOCKS;
}

static unsigned slot(int64_t block) {
    return (unsigned)((uint64_t)block % REMEMBERED_BLOCKS);
}

static void forget(Changes *changes, int64_t block) {
    for (int coin = 0; coin < MAX_BLOCK_COINS; coin++)
        changes->coin_taken[coin][slot(block) / 8] &= (uint8_t) ~(1u << slot(block) % 8);
    if (block % PURPLE_PERIOD == 0) changes->purple_top[slot(block) / PURPLE_PERIOD] = 0;
}

void changes_follow(Changes *changes, int64_t block) {
    while (block >= changes->first + REMEMBERED_BLOCKS)
        forget(changes, changes->first++);
    while (block < changes->first)
        forget(changes, --changes->first);
}

double changes_purple_top(const Changes *changes, int64_t block, double original_top) {
    double top = remembers(changes, block) ? changes->purple_top[slot(block) / PURPLE_PERIOD] : 0;
    return top != 0 ? top : original_top;
}

void changes_set_purple_top(Changes *changes, int64_t block, double top) {
    changes->purple_top[slot(block) / PURPLE_PERIOD] = top;
}

bool changes_coin_taken(const Changes *changes, int64_t block, int coin) {
    return remembers(changes, block) &&
           changes->coin_taken[coin][slot(block) / 8] >> slot(block) % 8 & 1;
}

void changes_take_coin(Changes *changes, int64_t block, int coin) {
    changes->coin_taken[coin][slot(block) / 8] |= (uint8_t)(1u << slot(block) % 8);
}
