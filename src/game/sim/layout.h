// Which tile stands where, in every mode but Classic: a pure function of the seed, in constant
// time. A seeded course is a row of sections, each one piece long: a lesson, a set piece or five
// seeded bars. A bar is one obstacle, and its grade is its difficulty.
#pragma once

#include "game/sim/piece.h"
#include "game/sim/rules.h"

enum { ENDLESS_STAGE_SECTIONS = 3 };

// Any block will do; negative ones are gaps.
Tile layout_tile(const Rules *rules, uint64_t world, int64_t block);
const char *layout_sign(const Rules *rules, uint64_t world, int64_t block); // NULL for none
int layout_stage(const Rules *rules, int64_t block);

const char *stage_name(int stage);
