#include "game/run/move_run.h"

#include "game/sim/course.h"

#include <math.h>

static int64_t checkpoint_before(const Course *course, int64_t block) {
    if (block >= course->finish) block = course->finish - 1;
    while (block > course->start && !course->piece.tiles[block].checkpoint)
        block--;
    return block > course->start ? block : course->start;
}

Run run_move_to_course(const Run *run, const Course *course) {
    Run moved = *run;
    moved.setup.course = course;
    moved.setup.seed = course->id;
    Run fresh = run_start(moved.setup);
    moved.rules = fresh.rules;

    State *state = &moved.state;
    int64_t block = block_at(state->x);
    state->seed = fresh.state.seed;
    state->world = fresh.state.world;
    state->stage = course->stage;
    state->score = moved.best_score = 0;
    state->changes = (Changes){.first = state->changes.first};
    state->nearby.known = false;
    state->sinking = (Sinking){0};
    state->checkpoint = checkpoint_before(course, block);
    state->furthest_block = block > course->start ? block : course->start;
    state->y = fmin(state->y, course_top(state, &moved.rules, block));
    moved.previous = *state;
    moved.events = (Events){0};
    return moved;
}
