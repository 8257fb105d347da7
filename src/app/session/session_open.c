// How a session begins, as the options say, and how it ends.
#include "app/session/session.h"

#include "app/session/scoring.h"

static bool check_continue(const Options *options, Error *error) {
    UnfinishedList list = {0};
    bool listed = unfinished_list(&list, error);
    size_t first = 0;
    while (first < list.count && list.items[first].run.state.over)
        first++;
    bool found = first < list.count;
    Mode mode = found ? list.items[first].run.setup.mode : MODE_CLASSIC;
    array_free(&list);
    if (!listed) return false;
    if (!found) return error_set(error, "there is no unfinished run to continue");
    if (!options->has_view || view_for_mode(options->view, mode) == options->view) return true;
    error_set(error, "the unfinished run's mode is %s, but --view original is for classic only",
              mode_name(mode));
    error->bad_usage = true;
    return false;
}

bool session_open(Session *session, const Options *options, Error *error) {
    *session = (Session){.options = options};
    return (!options->resume || check_continue(options, error)) &&
           match_open(&session->match, options, error);
}

static void load_profile(Session *session) {
    const Options *options = session->options;
    Profile *profile = &session->profile;
    Error error;
    if (!profile_load_records(profile, &error)) notices_error(&session->notices, &error);
    if (!profile_load_settings(profile, &error)) notices_error(&session->notices, &error);
    if (options->has_view) profile_override(profile, SETTING_VIEW, options->view);
    if (options->theme) profile->saved.theme = profile->settings.theme = theme_name(options->theme);
    if (options->mute) profile_override(profile, SETTING_MUTE, true);
    if (options->fullscreen || options->width)
        profile_override(profile, SETTING_FULLSCREEN, options->fullscreen);
    scoring_list_unfinished(profile, &session->unfinished, &session->notices);
    session->last_mode = scoring_last_mode(&profile->records, &session->unfinished);
}

void session_begin(Session *session) {
    const Options *options = session->options;
    Match *match = &session->match;
    load_profile(session);
    Setup course = match->source.setup;
    if (!options->has_seed && !options->replay && !options->ghosts[0] && !course.course) {
        MenuFacts facts = session_facts(session, (Habits){0});
        course.seed = menu_new_course(&facts, course.mode).seed;
        match->is_random = course.mode != MODE_DAILY;
    }
    if (options->resume && session->unfinished.count)
        session_continue(session, session->unfinished.items[0].id);
    else if (match_is_watched(match))
        session_begin_run(session, course, 0);
    else if (options->has_mode || options->has_seed || options->ghosts[0] || options->ticks ||
             course.course || course.practice_stage)
        session_begin_run(session, menu_with_assists(&session->profile.settings, course), 0);
    else
        session_show_title(session);
}

bool session_close(Session *session, Error *error) {
    Error unsaved;
    session_leave_run(session, false);
    autosave_close(&session->autosave);
    bool recorded = input_source_finish_recording(&session->match.source, error);
    if (!profile_save_records(&session->profile, &unsaved))
        notices_error(&session->notices, &unsaved);
    if (!profile_save_settings(&session->profile, &unsaved))
        notices_error(&session->notices, &unsaved);
    profile_sweep();
    profile_free(&session->profile);
    array_free(&session->unfinished);
    array_free(&session->listed);
    array_free(&session->saved_replays);
    course_editor_free(&session->editor);
    match_close(&session->match);
    return recorded;
}
