#include "app/match.h"

#include <math.h>

bool match_open(Match *match, const Options *options, Problem *problem) {
    *match = (Match){0};
    if (!pilot_open(&match->pilot, options, problem)) return false;
    match->pilot.records = true; // any run may turn out to be the best
    if (pilot_load_rival(&match->pilot, options->ghost, &match->friend_ghost, problem)) return true;
    match_close(match);
    return false;
}

void match_close(Match *match) {
    pilot_close(&match->pilot);
    pilot_close(&match->demo_pilot);
    ghost_free(&match->own_ghost);
    ghost_free(&match->friend_ghost);
}

static void follow_with_ghosts(Match *match) {
    ghost_follow(&match->own_ghost, &match->run);
    ghost_follow(&match->friend_ghost, &match->run);
}

static void place_run(Match *match, Run run) {
    match->run = run;
    match->pacer = (Pacer){0};
    if (!match->is_demo) pilot_rejoin(&match->pilot, &match->run);
    follow_with_ghosts(match);
}

void match_start(Match *match, Setup course) {
    match->is_demo = match->rewound = false;
    place_run(match, run_start(course));
}

// If there is no memory for an autopilot, the eye just stands there.
void match_start_demo(Match *match, uint64_t seed) {
    if (!match->demo_pilot.autopilot) match->demo_pilot.autopilot = autopilot_create();
    match->is_demo = true;
    place_run(match, run_start((Setup){.mode = MODE_JOURNEY, .seed = seed}));
}

void match_rewind(Match *match, const Run *earlier) {
    match->rewound = true;
    place_run(match, *earlier);
}

bool match_is_watched(const Match *match) {
    return match->is_demo || match->pilot.replaying || match->pilot.autopilot;
}

void match_take_over(Match *match) {
    Pilot *pilot = &match->pilot;
    if (pilot->autopilot) autopilot_destroy(pilot->autopilot);
    pilot->autopilot = NULL;
    if (!pilot->replaying) return;
    ghost_free(&match->friend_ghost);
    match->friend_ghost = ghost_from(pilot->replay);
    pilot->replay = (Replay){0};
    pilot->replaying = false;
}

void match_step(Match *match, Controls *controls) {
    Run *run = &match->run;
    if (run->state.death) controls_drop_taps(controls); // they were meant for the last life
    pilot_step(match->is_demo ? &match->demo_pilot : &match->pilot, run, controls_take(controls));
    follow_with_ghosts(match);
    if (run->events.happened & EVENT_DEATH && !run->state.over)
        match->pacer.rest = run->rules.death_pause;
}

float match_linger(const Match *match) {
    return (float)fmax(0, match->pacer.owed - 1.0 / match->run.rules.ticks_per_second);
}

double match_seconds_over(const Match *match) {
    const Run *run = &match->run;
    return (double)(run->state.tick - run->ticks_played) / run->rules.ticks_per_second;
}

const Run *match_ghost(const Match *match, bool with_own) {
    if (ghost_fits(&match->friend_ghost, match->run.setup))
        return ghost_showing(&match->friend_ghost);
    return with_own ? ghost_showing(&match->own_ghost) : NULL;
}
