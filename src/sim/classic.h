// The original's world. It keeps one height for each block, and reads everything else from that
// height and the block's number.
#pragma once

#include "sim/terrain.h"

enum {
    CLASSIC_GAP_TOP = 800,     // a gap is ground far below the screen
    CLASSIC_CLOCK_START = 150, // the original's clock before its first tick
    CLASSIC_PLANT_CYCLE = 99,
};

double classic_top(const State *state, int64_t block);
bool classic_has_coin(double top);
bool classic_is_purple(int64_t block);
bool classic_has_plant(int64_t block, double top);

// All plants rise and fall together, on a parabola.
double classic_plant_y(const State *state);

// Taking a coin lifts the ground a little, which is how the original forgets the coin.
void classic_take_coin(State *state, int64_t block);

Block classic_block(const State *state, int64_t index);
