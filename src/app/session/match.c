#include "app/session/match.h"

#include <math.h>
#include <stdio.h>

bool match_open(Match *match, const Options *options, Error *error) {
    *match = (Match){0};
    if (!input_source_open(&match->source, options, error)) return false;
    match->source.records = true; // any run may turn out to be the best
    if (options->replay) {
        match->timeline = timeline_of(&match->source.replay);
        match->replay_name = replay_name(options->replay);
    }
    if (input_source_load_ghosts(&match->source, options, &match->race, error)) return true;
    match_close(match);
    return false;
}

void match_close(Match *match) {
    input_source_close(&match->source);
    input_source_close(&match->demo_source);
    race_free(&match->race);
    timeline_free(&match->timeline);
}

static void place_run(Match *match, Run run) {
    match->run = run;
    match->timestep = (Timestep){0};
    if (!match->is_demo) input_source_rejoin(&match->source, &match->run);
    race_follow(&match->race, &match->run);
}

static void begin(Match *match, Setup course, bool is_demo) {
    match->is_demo = is_demo;
    match->waiting = match->holds_record = false;
    match->viewer = (Viewer){.speed = match->viewer.speed};
    match->runs_begun++;
    match->forfeit = FORFEIT_NONE;
    place_run(match, run_start(course));
}

void match_start(Match *match, Setup course) {
    begin(match, course, false);
    if (course.mode == MODE_DAILY && course.seed != fresh_seed(MODE_DAILY))
        match_forfeit(match, FORFEIT_OTHER_DAY);
}

// So that it does not become a ghost.
static void drop_replay(InputSource *source) {
    replay_free(&source->replay);
    source->replaying = false;
}

// If there is no memory for an autopilot, the eye just stands there.
void match_start_demo(Match *match, uint64_t seed) {
    drop_replay(&match->source);
    if (!match->demo_source.autopilot) match->demo_source.autopilot = autopilot_create();
    begin(match, (Setup){.mode = MODE_JOURNEY, .seed = seed}, true);
}

// For the splits of a run that is over.
static void index_run(Match *match) {
    if (match->is_demo || match->source.replaying) return;
    timeline_free(&match->timeline);
    match->timeline = timeline_of(&match->source.recording);
}

// A Daily that began on its own day still counts after midnight.
void match_fast_forward(Match *match, const Replay *replay, Forfeit forfeit) {
    Followers ghosts = {.race = &match->race};
    Ghost *best = &match->race.own;
    match->waiting = false;
    match->holds_record = best->replay.ticks && replay_starts_with(replay, &best->replay);
    if (match->holds_record) ghost_free(best); // a run does not race itself
    for (ReplayCursor cursor = {0}; match->run.state.tick < replay->ticks;)
        tick_run(&match->run, &match->source, replay_next(replay, &cursor), &ghosts);
    if (match->run.state.over) index_run(match);
    bool is_early = replay->setup.mode == MODE_DAILY && replay->setup.seed > fresh_seed(MODE_DAILY);
    match->forfeit = is_early ? FORFEIT_OTHER_DAY : forfeit;
}

void match_forfeit(Match *match, Forfeit forfeit) {
    if (!match->forfeit && !match->run.state.over) match->forfeit = forfeit;
}

void match_rewind(Match *match, const Run *earlier) {
    place_run(match, *earlier);
    match_forfeit(match, FORFEIT_TIME_KEYS);
}

void match_move(Match *match, const Run *moved) {
    place_run(match, *moved);
    match->waiting = false;
    match_forfeit(match, FORFEIT_EDITED);
}

bool match_is_watched(const Match *match) {
    return match->is_demo || match->source.replaying || match->source.autopilot;
}

void match_take_over(Match *match) {
    InputSource *source = &match->source;
    match->is_demo = false;
    if (source->autopilot) autopilot_destroy(source->autopilot);
    source->autopilot = NULL;
    if (!source->replaying) return;
    race_add_friend(&match->race, ghost_from(source->replay, match->replay_name.text));
    source->replay = (Replay){0};
    source->replaying = false;
}

bool match_take_over_here(Match *match) {
    if (!match_is_replay(match) || match->run.state.over) return false;
    match_take_over(match);
    match->source.only_watches = false;
    match->taken_over = match->run;
    match->forfeit = FORFEIT_TAKEN_OVER;
    match_retry(match);
    return true;
}

// Shows the run's own tick, where a timestep that owes nothing would show the one before.
static void show_exact_tick(Match *match) {
    match->timestep = (Timestep){.owed = 1.0 / match->run.rules.ticks_per_second};
}

void match_retry(Match *match) {
    place_run(match, match->taken_over);
    show_exact_tick(match);
    match->waiting = true;
    match->runs_begun++;
}

void match_watch(Match *match, Replay replay, const char *name) {
    InputSource *source = &match->source;
    drop_replay(source);
    match_take_over(match); // from an autopilot
    race_remove_friend(&match->race, &replay);
    source->replay = replay;
    source->replaying = true;
    timeline_free(&match->timeline);
    match->timeline = timeline_of(&replay);
    match->viewer = (Viewer){0};
    snprintf(match->replay_name.text, sizeof match->replay_name.text, "%s", name);
}

bool match_is_replay(const Match *match) {
    return match->source.replaying;
}

void match_seek(Match *match, int64_t tick, Scene *scene) {
    enum { RUN_UP_TICKS = 180 }; // for the camera to settle, and for the gaps at a checkpoint
    InputSource *source = &match->source;
    if (source->recording.ticks < tick) {
        replay_free(&source->recording);
        replay_copy(&source->recording, &source->replay); // place_run cuts it short
    }
    place_run(match, timeline_seek(&match->timeline, &source->replay, tick - RUN_UP_TICKS));
    Followers followers = {.race = &match->race, .scene = scene};
    while (match->run.state.tick < tick)
        tick_run(&match->run, source, (Input){0}, &followers);
    show_exact_tick(match);
    match->runs_begun++;
}

bool match_copy_replay(const Match *match, Replay *copy) {
    if (match_is_replay(match)) return replay_copy(copy, &match->source.replay);
    bool copied = replay_copy(copy, &match->source.recording);
    replay_truncate(copy, match->run.ticks_played);
    return copied;
}

void match_step(Match *match, Controls *controls, Followers followers) {
    Run *run = &match->run;
    if (run->state.death) controls_drop_taps(controls); // they were meant for the last life
    followers.race = &match->race;
    match->waiting = false;
    tick_run(run, match->is_demo ? &match->demo_source : &match->source, controls_take(controls),
             &followers);
    if (run->events.happened & EVENT_DEATH && !run->state.over)
        match->timestep.rest = run->rules.death_pause;
    if (run->state.over && !run->previous.over) index_run(match);
}

float match_linger(const Match *match) {
    return (float)fmax(0, match->timestep.owed - 1.0 / match->run.rules.ticks_per_second);
}

double match_seconds_over(const Match *match) {
    const Run *run = &match->run;
    return (double)(run->state.tick - run->ticks_played) / run->rules.ticks_per_second;
}

Rivals match_rivals(const Match *match, bool with_own) {
    return race_rivals(&match->race, match->run.setup, with_own || match->races_record);
}
