#include "app/session/session.h"

#include "app/profile/last_course.h"
#include "app/session/scoring.h"
#include "app/session/sharing.h"
#include "engine/platform/clock.h"

#include <string.h>

static const double CELEBRATION_SECONDS = 2; // between the finish and the results
static const double SETTLE_SECONDS = 5;      // after a run's end, until the picture stands still

// Today's Daily has its own card. A random course counts once it has a ghost to come back to.
static void remember_course(Session *session) {
    const Match *match = &session->match;
    Setup course = match->run.setup;
    bool was_played = records_find(&session->profile.records, course) ||
                      (!match->is_random && run_distance(&match->run) > 0);
    bool counts = !match->forfeit || match->forfeit == FORFEIT_EDITED;
    if (match_is_watched(match) || !counts || course.mode == MODE_DAILY || !was_played) return;
    session->last_course = setup_afresh(course);
    session->has_last_course = true;
    last_course_save(course);
}

static void keep_record(Session *session) {
    session->new_best = scoring_keep_record(&session->profile, &session->match, &session->notices);
    remember_course(session);
}

// For a run that is over or given up.
static void end_run(Session *session) {
    Match *match = &session->match;
    autosave_conclude(&session->autosave, match, &session->notices);
    keep_record(session);
    Record record = record_of(&match->run, 0);
    if (match->run.state.over && !match_is_watched(match) && !match->forfeit &&
        profile_has_unsaved(&session->profile, &record))
        autosave_keep_ended(&session->autosave, match, &session->notices);
    else
        autosave_discard(&session->autosave, &session->notices);
}

void session_leave_run(Session *session, bool gives_up) {
    if (session->match.run.state.over) return; // it was ended at that tick
    if (gives_up) {
        end_run(session);
        return;
    }
    autosave_now(&session->autosave, &session->match, &session->notices);
    keep_record(session);
}

// A race, against ghosts or the clock, starts when the player does. --ticks has no player.
static bool waits_for_player(const Session *session) {
    const Match *match = &session->match;
    bool has_rivals = match_rivals(match, session->profile.settings.value[SETTING_GHOST]).count;
    return (has_rivals || setup_is_timed(match->run.setup)) && !match_is_watched(match) &&
           !session->options->ticks;
}

void session_begin_run(Session *session, Setup course, uint64_t stored_id) {
    Match *match = &session->match;
    Replay best = {0};
    Error error;
    autosave_begin(&session->autosave, stored_id);
    if (!match_is_watched(match) && !profile_load_best(&session->profile, course, &best, &error))
        notices_error(&session->notices, &error);
    ghost_free(&match->race.own);
    if (best.ticks) match->race.own = ghost_from(best, "Your best");
    sharing_keep_recording(&session->notices, &match->source);
    match->source.only_watches = match_is_replay(match) && !session->options->replay;
    match_start(match, course);
    match->waiting = waits_for_player(session);
    session->stages_learnt = match_is_replay(match) ? STAGE_COUNT : session->profile.stages_passed;
    session->run_settings = session->profile.settings;
    session->last_mode = course.mode;
    session->new_best = session->was_paused = false;
    menu_show(&session->menu, SCREEN_NONE);
}

void session_play(Session *session, Request request) {
    Match *match = &session->match;
    session_leave_run(session, request.gives_up);
    match_take_over(match);
    match->is_random = request.command == COMMAND_PLAY_RANDOM;
    match->races_record = request.command == COMMAND_RACE;
    if (match->races_record) race_clear_friends(&match->race);
    session_begin_run(session, request.course, 0);
}

// The run keeps its own assists, except for any that has been switched since it began.
void session_restart(Session *session) {
    if (session->match.is_demo) return;
    if (session->match.forfeit == FORFEIT_TAKEN_OVER) {
        sharing_keep_recording(&session->notices, &session->match.source);
        match_retry(&session->match);
        menu_show(&session->menu, SCREEN_NONE);
        return;
    }
    session_leave_run(session, true);
    Setup course = session->match.run.setup;
    const uint8_t *now = session->profile.settings.value, *then = session->run_settings.value;
    if (!match_is_watched(&session->match)) {
        if (now[SETTING_SLOW] != then[SETTING_SLOW]) course.slow = now[SETTING_SLOW];
        if (now[SETTING_NO_DEATHS] != then[SETTING_NO_DEATHS])
            course.no_deaths = now[SETTING_NO_DEATHS];
    }
    session_begin_run(session, course, 0);
}

void session_show_title(Session *session) {
    session_leave_run(session, false);
    autosave_begin(&session->autosave, 0);
    match_start_demo(&session->match, clock_random_seed());
    menu_show(&session->menu, SCREEN_TITLE);
    session_refresh(session);
}

void session_continue(Session *session, uint64_t run_id) {
    Match *match = &session->match;
    UnfinishedRun unfinished;
    Replay replay;
    Error error;
    if (!unfinished_claim(run_id, &unfinished, &replay, &error)) {
        session_show_title(session);
        notices_error(&session->notices, &error);
        return;
    }
    match_take_over(match);
    match->is_random = match->races_record = false;
    session_begin_run(session, replay.setup, unfinished.id);
    match_fast_forward(match, &replay, unfinished.forfeit);
    replay_free(&replay);
    if (match->run.state.over) end_run(session); // it ended in another copy just now
    session_pause(session);
}

// With --ticks, a replay that has run out goes on with no keys held.
static bool replay_has_ended(const Session *session) {
    const Match *match = &session->match;
    return match_is_replay(match) && !session->options->ticks &&
           match->run.state.tick >= match->source.replay.ticks;
}

bool session_is_running(const Session *session) {
    const Match *match = &session->match;
    if (session->quit) return false;
    if (match->is_demo) return !session->profile.settings.value[SETTING_REDUCED_MOTION];
    if (menu_screen(&session->menu) == SCREEN_NONE)
        return !match->waiting && !(match_is_replay(match) && viewer_is_stopped(&match->viewer));
    return match->run.state.over &&
           (session->options->ticks || match_seconds_over(match) < SETTLE_SECONDS);
}

void session_pause(Session *session) {
    if (menu_screen(&session->menu) != SCREEN_NONE) return;
    bool ended = session->match.run.state.over || replay_has_ended(session);
    menu_show(&session->menu, ended ? SCREEN_RESULTS : SCREEN_PAUSE);
}

void session_leave_results(Session *session) {
    if (session->menu.trail[0].screen == SCREEN_RESULTS && !session->match.run.state.over &&
        !replay_has_ended(session))
        menu_show(&session->menu, SCREEN_NONE);
}

void session_interrupt(Session *session) {
    if (match_is_watched(&session->match) || menu_screen(&session->menu) != SCREEN_NONE) return;
    bool editing = session->options->shaders || session->options->assets ||
                   course_editor_owns(&session->editor, session->match.run.setup);
    if (editing && !session->match.run.state.over)
        menu_show(&session->menu, SCREEN_AWAY);
    else
        session_pause(session);
}

void session_after_tick(Session *session) {
    Match *match = &session->match;
    const Run *run = &match->run;
    double celebration = setup_is_timed(run->setup) ? CELEBRATION_SECONDS / 2 : CELEBRATION_SECONDS;
    double wait = run->state.finished ? celebration : run->rules.death_pause;
    bool settled = run->state.over && match_seconds_over(match) >= wait;
    if (match->is_demo) {
        if (settled) match_start_demo(match, clock_random_seed());
        return;
    }
    if (run->state.over && !run->previous.over) end_run(session);
    // Classic has no end to wait for, so there a record is kept as each life ends.
    if (run->events.happened & EVENT_DEATH && run->setup.mode == MODE_CLASSIC) keep_record(session);
    if (run->events.happened & EVENT_CHECKPOINT) autosave_request(&session->autosave);
    if (run->state.over ? settled : replay_has_ended(session)) session_pause(session);
    if (session->options->ticks && run->state.tick >= session->options->ticks) session->quit = true;
}

// Saving as play resumes makes this the current run again, if another copy has saved its own.
bool session_autosave(Session *session) {
    bool paused = menu_screen(&session->menu) != SCREEN_NONE;
    if (paused != session->was_paused) autosave_request(&session->autosave);
    session->was_paused = paused;
    return autosave_update(&session->autosave, &session->match, &session->notices);
}

void session_save_settings(Session *session) {
    const Settings *settings = &session->profile.settings;
    if (menu_screen(&session->menu) == SCREEN_NONE ||
        memcmp(settings, &session->last_saved, sizeof *settings) == 0)
        return;
    session->last_saved = *settings;
    Error error;
    if (!profile_save_settings(&session->profile, &error)) notices_error(&session->notices, &error);
}
