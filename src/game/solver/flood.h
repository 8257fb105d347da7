// A breadth-first search of a few dozen blocks, over the real step function. The beam search only
// presses on; this also turns back, waits and climbs. States that are nearly alike count as one, so
// it can miss a way. Plain data, but large: put it on the heap.
#pragma once

#include "game/autopilot/search.h"
#include "game/run/replay.h"
#include "game/solver/coin_tally.h"

#include <stddef.h>

enum { MAX_FLOOD_NODES = 400000, FLOOD_QUEUE = 16384, FLOOD_CELL_BITS = 24 };

typedef enum { FLOOD_GOING, FLOOD_ARRIVED, FLOOD_EXHAUSTED } FloodStatus;

// The part of a state that decides where the eye goes. On a course, `changes` holds only coins.
typedef struct {
    char bytes[offsetof(State, changes)];
} Motion;

typedef struct {
    int64_t first, last; // blocks to stay within
    int64_t goal;        // to stand on or beyond; the finish will do too. NO_FINISH for none
} FloodLimits;

typedef struct {
    Rules rules;
    FloodLimits limits;
    bool has_timing; // plants or waves, so that waiting can help
    State scratch;
    int next, count;           // nodes expanded, and made
    Motion queue[FLOOD_QUEUE]; // a ring, by node
    int32_t parents[MAX_FLOOD_NODES];
    uint8_t choices[MAX_FLOOD_NODES];
    uint8_t seen[(1 << FLOOD_CELL_BITS) / 8];
} Flood;

// Whether the eye is on its own block, or has just bounced off it. It may not be on an edge only.
bool flood_has_footing(const State *state, const Rules *rules);

void flood_begin(Flood *flood, const State *from, const Rules *rules, FloodLimits limits);

// About as much work as one search_deepen.
FloodStatus flood_work(Flood *flood, const CoinTally *coins);

// Once, after FLOOD_ARRIVED: adds the keys that lead there. False if memory ran out.
bool flood_take_path(Flood *flood, Replay *path);
