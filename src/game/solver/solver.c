#include "game/solver/solver.h"

#include "game/solver/attempt.h"
#include "game/solver/reach.h"

// No one weighting is fastest on every course. The last is after coins, to spare most floods.
static const Objective OBJECTIVES[] = {
    {.chain = 30, .height = 1, .key_change = 0.1},
    {.chain = 15, .height = 0.3, .key_change = 0.1},
    {.chain = 60, .height = 2, .key_change = 0.1},
    {.chain = 30, .height = 0.6},
    {.coin = 60, .chain = 30, .height = 1, .key_change = 1},
};

enum {
    OBJECTIVE_COUNT = sizeof OBJECTIVES / sizeof *OBJECTIVES,
    LONG_COURSE = 1500, // blocks, past which only the first and last objectives are tried
    COIN_GROUP = 12,    // blocks whose coins share a flood
    COIN_MARGIN = 14,
};

struct Solver {
    Rules rules;
    SolverPhase phase;
    Solution solution;
    double *ceilings;
    CoinTally coins;
    Attempt *attempt;
    int objective;
    int group; // the first block whose coins are not settled
    bool flooding;
    Flood *flood;
};

Solver *solver_create(const Course *course) {
    Solver *solver = calloc(1, sizeof *solver);
    if (!solver) return NULL;
    solver->rules = rules_for(setup_for_course(course));
    solver->solution.finish = VERDICT_NOT_FOUND;
    solver->coins =
        (CoinTally){course, calloc((size_t)course->length, sizeof(bool[MAX_BLOCK_COINS]))};
    solver->ceilings = reach_ceilings(&solver->rules);
    solver->flood = malloc(sizeof *solver->flood);
    solver->attempt = attempt_create(&solver->rules, solver->flood, &solver->coins);
    if (!solver->coins.taken || !solver->ceilings || !solver->flood || !solver->attempt) {
        solver_destroy(solver);
        return NULL;
    }
    attempt_begin(solver->attempt, OBJECTIVES[0]);
    return solver;
}

void solver_destroy(Solver *solver) {
    if (!solver) return;
    attempt_destroy(solver->attempt);
    replay_free(&solver->solution.route);
    array_free(&solver->solution.missed);
    free((void *)solver->coins.taken);
    free(solver->ceilings);
    free(solver->flood);
    free(solver);
}

static bool is_better(const Solver *solver, bool finished) {
    const Solution *best = &solver->solution;
    if (best->finish == VERDICT_FOUND)
        return finished && attempt_route(solver->attempt)->ticks < best->route.ticks;
    return finished || attempt_furthest(solver->attempt).x > best->furthest.x;
}

// False if memory ran out.
static bool keep_attempt(Solver *solver, bool finished) {
    Solution *solution = &solver->solution;
    if (finished) solution->finish = VERDICT_FOUND;
    solution->furthest = attempt_furthest(solver->attempt);
    replay_free(&solution->route);
    bool copied = replay_copy(&solution->route, attempt_route(solver->attempt));
    solution->route.setup = setup_for_course(solver->rules.course);
    return copied;
}

static SolverPhase work_on_route(Solver *solver) {
    AttemptStatus status = attempt_work(solver->attempt);
    if (status == ATTEMPT_GOING) return SOLVING_ROUTE;
    bool finished = status == ATTEMPT_FINISHED;
    if (status == ATTEMPT_OUT_OF_MEMORY ||
        (is_better(solver, finished) && !keep_attempt(solver, finished)))
        return SOLVER_OUT_OF_MEMORY;
    if (!finished && !reach_allows_finish(solver->rules.course, solver->ceilings)) {
        solver->solution.finish = VERDICT_IMPOSSIBLE;
        return SOLVING_COINS;
    }
    if (solver->rules.course->length > LONG_COURSE && solver->objective == 0)
        solver->objective = OBJECTIVE_COUNT - 2;
    bool is_last = ++solver->objective == OBJECTIVE_COUNT;
    if (is_last && finished) return SOLVING_COINS;
    attempt_begin(solver->attempt, OBJECTIVES[solver->objective % OBJECTIVE_COUNT]);
    if (!is_last) return SOLVING_ROUTE;
    attempt_follow(solver->attempt, &solver->solution.route); // the floods for coins start from it
    return SOLVING_COINS;
}

// Lists the group's coins that have not been taken, and returns how many it has in all.
static int find_missed(const Solver *solver, MissedCoin *missed, int *missed_count) {
    const Course *course = solver->rules.course;
    int coins = *missed_count = 0;
    for (int block = solver->group; block < solver->group + COIN_GROUP && block < course->length;
         block++) {
        const Tile *tile = &course->piece.tiles[block];
        for (int coin = 0; coin < tile->coin_count; coin++, coins++) {
            if (solver->coins.taken[block][coin]) continue;
            Point place = course_coin(tile, block, coin);
            bool may = reach_allows_coin(course, solver->ceilings, place);
            missed[(*missed_count)++] =
                (MissedCoin){place, may ? VERDICT_NOT_FOUND : VERDICT_IMPOSSIBLE};
        }
    }
    return coins;
}

// False once there is nothing left to try for this group.
static bool flood_group(Solver *solver) {
    if (solver->flooding) return flood_work(solver->flood, &solver->coins) == FLOOD_GOING;
    int64_t first = solver->group - COIN_MARGIN, last = solver->group + COIN_GROUP + COIN_MARGIN;
    const State *from = attempt_state_at(solver->attempt, first);
    if (block_at(from->x) < first - COIN_MARGIN) return false; // the route never came near
    flood_begin(solver->flood, from, &solver->rules,
                (FloodLimits){first - COIN_MARGIN,
                              block_at(from->x) > last ? from->furthest_block + 1 : last,
                              NO_FINISH});
    return solver->flooding = true;
}

static SolverPhase work_on_coins(Solver *solver) {
    MissedCoin missed[COIN_GROUP * MAX_BLOCK_COINS];
    int count, coins = find_missed(solver, missed, &count);
    for (int i = 0; i < count; i++) {
        if (missed[i].verdict == VERDICT_IMPOSSIBLE) continue;
        if (flood_group(solver)) return SOLVING_COINS;
        find_missed(solver, missed, &count);
        break;
    }
    for (int i = 0; i < count; i++)
        if (!array_push(&solver->solution.missed, missed[i])) return SOLVER_OUT_OF_MEMORY;
    solver->solution.coins += coins;
    solver->flooding = false;
    solver->group += COIN_GROUP;
    return solver->group < solver->rules.course->length ? SOLVING_COINS : SOLVED;
}

SolverPhase solver_work(Solver *solver) {
    if (solver->phase == SOLVING_ROUTE)
        solver->phase = work_on_route(solver);
    else if (solver->phase == SOLVING_COINS)
        solver->phase = work_on_coins(solver);
    return solver->phase;
}

bool solver_work_until(Solver *solver, SolverPhase phase) {
    while (solver->phase < phase)
        solver_work(solver);
    return solver->phase != SOLVER_OUT_OF_MEMORY;
}

const Solution *solver_solution(const Solver *solver) {
    return &solver->solution;
}
