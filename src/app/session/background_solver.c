#include "app/session/background_solver.h"

#include "engine/platform/clock.h"
#include "game/course/library.h"

void background_solver_follow(BackgroundSolver *background, const Course *course) {
    bool has_begun = background->solver || background->phase == SOLVER_OUT_OF_MEMORY;
    if (has_begun && background->course_id == course->id) return;
    background_solver_free(background);
    background->course_id = course->id;
    background->solver = solver_create(course);
    if (!background->solver) background->phase = SOLVER_OUT_OF_MEMORY;
}

void background_solver_free(BackgroundSolver *background) {
    solver_destroy(background->solver);
    *background = (BackgroundSolver){0};
}

bool background_solver_is_busy(const BackgroundSolver *background) {
    return background->solver && background->phase < SOLVED;
}

bool background_solver_work(BackgroundSolver *background, double seconds) {
    if (!background_solver_is_busy(background)) return false;
    SolverPhase before = background->phase;
    for (double end = clock_seconds() + seconds;
         background->phase == before && clock_seconds() < end;)
        background->phase = solver_work(background->solver);
    const Solution *solution = background_solver_solution(background);
    if (solution && solution->finish == VERDICT_FOUND)
        library_set_par(background->course_id, (int)solution->route.ticks);
    return background->phase != before;
}

const Solution *background_solver_solution(const BackgroundSolver *background) {
    bool has_route = background->phase == SOLVING_COINS || background->phase == SOLVED;
    return has_route ? solver_solution(background->solver) : NULL;
}
