#include "app/window/session.h"

#include "app/window/sharing.h"
#include "engine/platform/clock.h"
#include "engine/platform/window.h"

#include <string.h>

static const double CELEBRATION_SECONDS = 2; // between the finish and the results
static const double AFTERGLOW_SECONDS = 5;   // after a run's end, until the picture stands still

MenuFacts session_facts(Session *session) {
    return (MenuFacts){.settings = &session->profile.settings,
                       .records = &session->profile.records,
                       .run = &session->match.run,
                       .watching = match_is_watched(&session->match),
                       .rewound = session->match.rewound,
                       .new_best = session->new_best,
                       .on_pad = session->on_pad,
                       .daily_seed = fresh_seed(MODE_DAILY),
                       .chance = clock_random_seed(),
                       .key_label = window_key_label};
}

static void keep_record(Session *session) {
    const Match *match = &session->match;
    if (match_is_watched(match) || match->rewound || match->source.recording_cut) return;
    Record record = record_of(&match->run, (int)fresh_seed(MODE_DAILY));
    const Record *best = records_find(&session->profile.records, record.setup);
    if (!record_is_worth_keeping(&record) || (best && !record_beats(&record, best))) return;
    // Any first run on a course is its best, so that is news only if it also leads the mode.
    const Record *leader = NULL;
    records_top(&session->profile.records, record.setup.mode, &leader, 1);
    session->new_best = best || !leader || record_beats(&record, leader);
    if (session->new_best && record.setup.mode == MODE_CLASSIC)
        notices_show(&session->notices, "New best: %d", record.score);
    Error error;
    if (!profile_add_record(&session->profile, record, &match->source.recording, &error))
        notices_error(&session->notices, &error);
}

static void begin_run(Session *session, Setup course) {
    Match *match = &session->match;
    Replay best = {0};
    Error error;
    if (!match_is_watched(match) && !profile_load_best(&session->profile, course, &best, &error))
        notices_error(&session->notices, &error);
    ghost_free(&match->own_ghost);
    match->own_ghost = ghost_from(best);
    sharing_keep_recording(&session->notices, &match->source);
    match_start(match, course);
    session->new_best = false;
    menu_show(&session->menu, SCREEN_NONE);
}

void session_play(Session *session, Setup course) {
    keep_record(session);
    match_take_over(&session->match);
    session->match.is_demo = false;
    begin_run(session, course);
}

void session_restart(Session *session) {
    if (session->match.is_demo) return;
    keep_record(session);
    Setup course = session->match.run.setup;
    // Assists that have been switched since the run began start to count now.
    const uint8_t *value = session->profile.settings.value;
    if (!match_is_watched(&session->match)) {
        course.slow = value[SETTING_SLOW];
        course.no_deaths = value[SETTING_NO_DEATHS];
    }
    begin_run(session, course);
}

void session_show_title(Session *session) {
    keep_record(session);
    match_start_demo(&session->match, clock_random_seed());
    sound_follow(session->sound, &session->match.run); // with reduced motion it never ticks
    menu_show(&session->menu, SCREEN_TITLE);
}

void session_race_file(Session *session, const char *path) {
    Replay replay;
    Error error;
    if (!replay_load(path, &replay, &error)) {
        notices_error(&session->notices, &error);
        return;
    }
    Setup course = replay.setup;
    session_play(session, menu_course(&session->profile.settings, course.mode, course.seed));
    ghost_free(&session->match.friend_ghost);
    session->match.friend_ghost = ghost_from(replay);
    notices_show(&session->notices, "Racing the ghost of that replay");
}

bool session_open(Session *session, const Options *options, Error *error) {
    *session = (Session){.options = options};
    return match_open(&session->match, options, error);
}

static void load_profile(Session *session) {
    const Options *options = session->options;
    Profile *profile = &session->profile;
    Error error;
    if (!profile_load_records(profile, &error)) notices_error(&session->notices, &error);
    if (!profile_load_settings(profile, &error)) notices_error(&session->notices, &error);
    if (options->has_view) profile_override(profile, SETTING_VIEW, options->view);
    if (options->mute) profile_override(profile, SETTING_MUTE, true);
    if (options->fullscreen || options->width)
        profile_override(profile, SETTING_FULLSCREEN, options->fullscreen);
}

void session_begin(Session *session) {
    const Options *options = session->options;
    load_profile(session);
    session->sound = sound_open();
    Setup course = session->match.source.setup;
    if (!options->has_seed && !options->replay && !options->ghost) {
        MenuFacts facts = session_facts(session);
        course.seed = menu_new_course(&facts, course.mode).seed;
    }
    if (match_is_watched(&session->match))
        begin_run(session, course);
    else if (options->has_mode || options->has_seed || options->ghost || options->ticks)
        begin_run(session, menu_course(&session->profile.settings, course.mode, course.seed));
    else
        session_show_title(session);
}

bool session_close(Session *session, Error *error) {
    bool recorded = input_source_finish_recording(&session->match.source, error);
    Error trouble;
    keep_record(session);
    if (!profile_save_records(&session->profile, &trouble))
        notices_error(&session->notices, &trouble);
    if (!profile_save_settings(&session->profile, &trouble))
        notices_error(&session->notices, &trouble);
    profile_sweep();
    sound_close(session->sound);
    profile_free(&session->profile);
    match_close(&session->match);
    return recorded;
}

// With --ticks, a replay that has run out goes on with no keys held.
static bool replay_has_ended(const Session *session) {
    const Match *match = &session->match;
    return match->source.replaying && !match->is_demo && !session->options->ticks &&
           match->run.state.tick >= match->source.replay.ticks;
}

bool session_is_running(const Session *session) {
    const Match *match = &session->match;
    if (session->quit) return false;
    if (match->is_demo) return !session->profile.settings.value[SETTING_REDUCED_MOTION];
    if (menu_screen(&session->menu) == SCREEN_NONE) return true;
    return match->run.state.over &&
           (session->options->ticks || match_seconds_over(match) < AFTERGLOW_SECONDS);
}

void session_pause(Session *session) {
    if (menu_screen(&session->menu) != SCREEN_NONE) return;
    bool ended = session->match.run.state.over || replay_has_ended(session);
    menu_show(&session->menu, ended ? SCREEN_RESULTS : SCREEN_PAUSE);
    session->results_since = clock_seconds();
}

void session_interrupt(Session *session) {
    if (match_is_watched(&session->match) || menu_screen(&session->menu) != SCREEN_NONE) return;
    bool editing = session->options->shaders || session->options->assets;
    if (editing && !session->match.run.state.over)
        menu_show(&session->menu, SCREEN_AWAY);
    else
        session_pause(session);
}

void session_follow(Session *session) {
    Match *match = &session->match;
    const Run *run = &match->run;
    double wait = run->state.finished ? CELEBRATION_SECONDS : run->rules.death_pause;
    bool settled = run->state.over && match_seconds_over(match) >= wait;
    if (match->is_demo) {
        if (settled) match_start_demo(match, clock_random_seed());
        return;
    }
    // Classic has no end to wait for, so there a record is kept as each life ends.
    bool died_in_classic = run->events.happened & EVENT_DEATH && run->setup.mode == MODE_CLASSIC;
    if (died_in_classic || (run->state.over && !run->previous.over)) keep_record(session);
    if (run->state.over ? settled : replay_has_ended(session)) session_pause(session);
    if (session->options->ticks && run->state.tick >= session->options->ticks) session->quit = true;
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
