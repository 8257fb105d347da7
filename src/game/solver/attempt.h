// One try at a whole course without dying. The autopilot's beam search leads, and wherever it is
// stuck a flood looks for a way on. It lives from attempt_create to attempt_destroy.
#pragma once

#include "game/solver/flood.h"

typedef enum {
    ATTEMPT_GOING,
    ATTEMPT_FINISHED,
    ATTEMPT_STUCK,
    ATTEMPT_OUT_OF_MEMORY,
} AttemptStatus;

typedef struct Attempt Attempt;

// Borrows the flood and the tally. NULL if memory ran out.
Attempt *attempt_create(const Rules *rules, Flood *flood, const CoinTally *coins);
void attempt_destroy(Attempt *attempt);

void attempt_begin(Attempt *attempt, Objective objective);

// Adds known keys to the route, without searching.
void attempt_follow(Attempt *attempt, const Replay *path);

// About as much work as one search_deepen.
AttemptStatus attempt_work(Attempt *attempt);

const Replay *attempt_route(const Attempt *attempt);

// The furthest place where it stood.
Point attempt_furthest(const Attempt *attempt);

// A state on the route at about that block, or else the furthest.
const State *attempt_state_at(const Attempt *attempt, int64_t block);
