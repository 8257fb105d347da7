// Finds out whether a course can be finished, how fast, and which coins can be taken. It works in
// steps of well under a millisecond, so that a window can run it between frames without a thread.
// The same course always gets the same answer.
#pragma once

#include "game/run/replay.h"
#include "game/sim/geometry.h"

// Only game/solver/reach.h can show that something is impossible. A search that ends has not.
typedef enum { VERDICT_FOUND, VERDICT_NOT_FOUND, VERDICT_IMPOSSIBLE } Verdict;

typedef struct {
    Point place;
    Verdict verdict;
} MissedCoin;

typedef enum { SOLVING_ROUTE, SOLVING_COINS, SOLVED, SOLVER_OUT_OF_MEMORY } SolverPhase;

typedef struct {
    // These three are settled from SOLVING_COINS on.
    Verdict finish;
    Replay route;   // the fastest that was found, or else the attempt that was stuck
    Point furthest; // where that attempt last stood

    int coins;
    ARRAY(MissedCoin) missed; // from left to right
} Solution;

typedef struct Solver Solver;

// NULL if memory ran out.
Solver *solver_create(const Course *course);
void solver_destroy(Solver *solver);

// Does one step, and gives the phase that the next belongs to.
SolverPhase solver_work(Solver *solver);

// Works until that phase has begun. False if memory ran out.
bool solver_work_until(Solver *solver, SolverPhase phase);

const Solution *solver_solution(const Solver *solver);
