// Solves the course that is being played, a little in each frame. That sets its medals, and gives
// an editor something to show. A zeroed one is idle; background_solver_free releases any other.
#pragma once

#include "game/solver/solver.h"

typedef struct {
    Solver *solver;
    uint64_t course_id;
    SolverPhase phase;
} BackgroundSolver;

// Starts again, unless it is on that course already.
void background_solver_follow(BackgroundSolver *background, const Course *course);
void background_solver_free(BackgroundSolver *background);

bool background_solver_is_busy(const BackgroundSolver *background);

// Works for about that long. True if a new phase has begun.
bool background_solver_work(BackgroundSolver *background, double seconds);

// NULL until the search for a route has ended.
const Solution *background_solver_solution(const BackgroundSolver *background);
