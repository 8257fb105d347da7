#include "game/run/ghost.h"

#include <stdio.h>

Ghost ghost_from(Replay replay, const char *name) {
    Ghost ghost = {
        .replay = replay, .timeline = timeline_of(&replay), .run = run_start(replay.setup)};
    snprintf(ghost.name, sizeof ghost.name, "%s", name);
    return ghost;
}

void ghost_free(Ghost *ghost) {
    replay_free(&ghost->replay);
    timeline_free(&ghost->timeline);
    *ghost = (Ghost){0};
}

bool ghost_fits(const Ghost *ghost, Setup course) {
    return ghost->replay.ticks > 0 && setup_same_course(ghost->replay.setup, course);
}

static bool step(Ghost *ghost) {
    if (ghost->run.state.tick >= ghost->replay.ticks || ghost->run.state.over) return false;
    run_step(&ghost->run, replay_next(&ghost->replay, &ghost->cursor));
    return true;
}

// Each Classic life has a world of its own, so there the two start every life together.
static bool step_in_same_life(Ghost *ghost, int life) {
    const State *state = &ghost->run.state;
    if (state->life >= life && state->death) return false;
    bool stepped = step(ghost);
    while (stepped && state->life < life)
        stepped = step(ghost);
    return stepped && state->life == life;
}

void ghost_follow(Ghost *ghost, const Run *rival) {
    ghost->showing = false;
    if (!ghost_fits(ghost, rival->setup)) return;
    int64_t tick = rival->state.tick;
    if (tick != ghost->followed + 1) {
        ghost->run = timeline_seek(&ghost->timeline, &ghost->replay, tick - 1);
        ghost->cursor = replay_seek(&ghost->replay, ghost->run.state.tick);
    }
    ghost->followed = tick;
    bool classic = rival->setup.mode == MODE_CLASSIC;
    ghost->showing =
        tick == 0 || (classic ? step_in_same_life(ghost, rival->state.life) : step(ghost));
}

const Run *ghost_showing(const Ghost *ghost) {
    return ghost->showing ? &ghost->run : NULL;
}
