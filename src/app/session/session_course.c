#include "app/session/session_course.h"

#include "app/profile/last_course.h"
#include "app/run/course_file.h"
#include "engine/platform/files.h"
#include "game/course/library.h"
#include "game/run/move_run.h"

#include <stdio.h>

static void play(Session *session, const Course *course) {
    Setup setup = menu_with_assists(&session->profile.settings, setup_for_course(course));
    session_play(session, (Request){.command = COMMAND_PLAY, .course = setup});
}

// Only the name, signs or look have changed, so the run and its record go on.
static void change_words(Match *match, const Course *course) {
    match->run.setup.course = match->run.rules.course = course;
    match->run.state.stage = match->run.previous.stage = course->stage;
    match->source.recording.setup.course = course;
}

// A run that has not begun, or is over, starts afresh.
static void change_drawing(Session *session, const Course *course) {
    Match *match = &session->match;
    Run moved = run_move_to_course(&match->run, course);
    Menu menu = session->menu;
    session_leave_run(session, true);
    replay_free(&match->source.route);
    session_begin_run(session, moved.setup, 0);
    if (!moved.state.over) session->menu = menu;
    if (!moved.state.over && moved.state.tick > 0) match_move(match, &moved);
}

// `was_playing` is whether the run is on the file's last good course.
static void take_course(Session *session, bool was_playing, bool is_first) {
    const Course *course = session->editor.course;
    Match *match = &session->match;
    if (is_first)
        play(session, course);
    else if (was_playing && course->id == match->run.setup.seed)
        change_words(match, course);
    else if (was_playing && !match->source.replaying)
        change_drawing(session, course);
}

// So that the title's Again plays the file as it is now, and goes on showing its edits.
static void update_last_course(Session *session, const Course *old) {
    Setup *last = &session->last_course;
    if (!old || !session->has_last_course || !last->course || last->course->id != old->id) return;
    *last = setup_for_course(session->editor.course);
    last_course_save(*last);
}

static bool reload(Session *session) {
    CourseEditor *editor = &session->editor;
    if (!watch_changed(&editor->watch)) return false;
    bool was_playing = course_editor_owns(editor, session->match.run.setup);
    const Course *old = editor->course;
    if (course_editor_reload(editor)) {
        take_course(session, was_playing, !old);
        update_last_course(session, old);
        fprintf(stderr, "reloaded %s\n", editor->path.text);
    } else if (was_playing) {
        fprintf(stderr, "%s\n", editor->mistake.text); // the editor draws it
    } else {
        notices_error(&session->notices, &editor->mistake);
    }
    return true;
}

void session_watch_course(Session *session) {
    const char *path = session->options->course;
    CourseEditor *editor = &session->editor;
    if (!path || file_is_stream(path) || course_source_is_link(path)) return;
    course_editor_open(editor, path);
    const Course *opened = session->match.run.setup.course;
    if (!editor->course) editor->course = opened;
    if (editor->course != opened) take_course(session, true, false); // saved while it started
}

bool session_drop_course(Session *session, const char *path) {
    if (!course_editor_suits(path)) return false;
    if (course_editor_open(&session->editor, path))
        play(session, session->editor.course);
    else
        notices_error(&session->notices, &session->editor.mistake);
    return true;
}

bool session_paste_course(Session *session, const char *text) {
    if (!course_source_is_link(text)) return false;
    Error error;
    const Course *course = course_load(text, NULL, &error);
    if (course)
        play(session, course);
    else
        notices_error(&session->notices, &error);
    return true;
}

void session_copy_course(Session *session, Window *window) {
    Error error;
    char *link = course_link(session->match.run.setup.course, window_address(window), &error);
    if (link)
        window_copy(window, link);
    else
        notices_error(&session->notices, &error);
    free(link);
}

// Its route races the player on the file's course, while ghosts are on. True if that has changed.
static bool update_solver_ghost(Session *session) {
    Match *match = &session->match;
    Ghost *ghost = &match->race.solver;
    const Solution *solution = background_solver_solution(&session->editor.background);
    bool wanted = solution && solution->route.ticks > 0 &&
                  course_editor_owns(&session->editor, match->run.setup) &&
                  session->profile.settings.value[SETTING_GHOST] && !match_is_watched(match) &&
                  !match->races_record;
    if (wanted == ghost_fits(ghost, match->run.setup)) return false;
    ghost_free(ghost);
    Replay route;
    if (wanted && replay_copy(&route, &solution->route)) *ghost = ghost_from(route, "Solver");
    ghost_follow(ghost, &match->run);
    return true;
}

static void award_medals(Session *session) {
    Profile *profile = &session->profile;
    Error error;
    profile->outdated |= records_award_medals(&profile->records);
    if (profile->outdated && !profile_save_records(profile, &error))
        notices_error(&session->notices, &error);
}

bool session_update_course(Session *session, double seconds) {
    if (reload(session)) return true; // so that nothing holds up the frame that shows it
    CourseEditor *editor = &session->editor;
    Setup setup = session->match.run.setup;
    if (course_editor_owns(editor, setup) || (setup.course && !library_par(setup.seed)))
        background_solver_follow(&editor->background, setup.course);
    else
        background_solver_free(&editor->background);
    bool has_news = background_solver_work(&editor->background, seconds);
    if (has_news) award_medals(session);
    return update_solver_ghost(session) || has_news;
}
