#include "app/session/commands.h"

#include "app/session/replays.h"
#include "app/session/scoring.h"
#include "app/session/session_course.h"
#include "app/session/sharing.h"

// With the assists that are switched on.
static void play_course(Session *session, Setup course) {
    course = menu_with_assists(&session->profile.settings, course);
    session_play(session, (Request){.command = COMMAND_PLAY, .course = course});
}

static void show_replays(Session *session, bool to_watch) {
    menu_open(&session->menu, SCREEN_REPLAYS);
    session->menu.to_watch = to_watch;
    session_refresh(session);
}

static void ask_for_replay(Notices *notices, Window *window) {
    notices_show(notices,
                 window_choose_file(window) ? "Choose a replay" : "Drop a replay on this window");
}

// The replays screen says what to do with a replay that arrives. Elsewhere, it is `usually`.
static bool wants_to_watch(const Menu *menu, bool usually) {
    return menu_screen(menu) == SCREEN_REPLAYS ? menu->to_watch : usually;
}

static void show_records(Session *session) {
    menu_open(&session->menu, SCREEN_RECORDS);
    session->menu.mode = session->last_mode;
    session_refresh(session);
}

static void delete_run(Session *session, Request request) {
    Error error;
    bool deleted = request.command == COMMAND_DELETE_RECORD
                       ? scoring_delete_record(&session->profile, request.course, &error)
                       : unfinished_remove(request.run_id, &error);
    if (!deleted) notices_error(&session->notices, &error);
    session_refresh(session);
}

static void toggle_mute(Settings *settings, Notices *notices) {
    settings_nudge(settings, SETTING_MUTE, 1);
    notices_show(notices, "Sound %s", settings->value[SETTING_MUTE] ? "off" : "on");
}

// Saves the run as a replay, copies a link to it, or watches it.
static void use_replay(Session *session, Window *window, Command command) {
    const Match *match = &session->match;
    Notices *notices = &session->notices;
    Replay replay = {0};
    if (match->forfeit == FORFEIT_EDITED)
        notices_show(notices, "The course was edited during this run, so it has no replay");
    else if (!match_copy_replay(match, &replay))
        notices_error(notices, &(Error){.text = "out of memory"});
    else if (replay.ticks == 0)
        notices_show(notices, "The run has not begun");
    else if (command == COMMAND_SAVE_REPLAY)
        sharing_save_replay(notices, &replay);
    else if (command == COMMAND_COPY_LINK)
        sharing_copy_link(notices, window, &replay);
    else
        replays_watch_run(session, &replay);
    replay_free(&replay);
}

void commands_run(Session *session, Window *window, Request request) {
    const Match *match = &session->match;
    Notices *notices = &session->notices;
    switch (request.command) {
    case COMMAND_PLAY:
    case COMMAND_PLAY_RANDOM: session_play(session, request); break;
    case COMMAND_RACE: replays_open_record(session, request.course, false); break;
    case COMMAND_WATCH_RECORD: replays_open_record(session, request.course, true); break;
    case COMMAND_OPEN_REPLAY:
        replays_open_saved(session, request.index, session->menu.to_watch);
        break;
    case COMMAND_ASK_FOR_REPLAY: ask_for_replay(notices, window); break;
    case COMMAND_SHOW_REPLAYS: show_replays(session, true); break;
    case COMMAND_ADD_GHOST: show_replays(session, false); break;
    case COMMAND_REVIEW: replays_review(session); break;
    case COMMAND_TAKE_OVER_HERE: replays_take_over(session); break;
    case COMMAND_CONTINUE: session_continue(session, request.run_id); break;
    case COMMAND_TAKE_OVER: play_course(session, match->run.setup); break;
    case COMMAND_RESTART: session_restart(session); break;
    case COMMAND_PAUSE: session_pause(session); break;
    case COMMAND_INTERRUPT: session_interrupt(session); break;
    case COMMAND_RESUME: menu_show(&session->menu, SCREEN_NONE); break;
    case COMMAND_TITLE: session_show_title(session); break;
    case COMMAND_QUIT: session->quit = true; break;
    case COMMAND_SHOW_RECORDS: show_records(session); break;
    case COMMAND_SHOW_CONTROLS:
        session_pause(session);
        menu_open(&session->menu, SCREEN_CONTROLS);
        break;
    case COMMAND_DELETE_RECORD:
    case COMMAND_DELETE_UNFINISHED: delete_run(session, request); break;
    case COMMAND_MUTE: toggle_mute(&session->profile.settings, notices); break;
    case COMMAND_COPY_SEED:
        if (match->run.setup.course)
            session_copy_course(session, window);
        else if (!match->is_demo)
            sharing_copy_seed(window, match->run.setup);
        break;
    case COMMAND_PASTE_SEED: window_paste(window); break;
    case COMMAND_EXPORT_DATA: sharing_export_data(notices, &session->profile); break;
    case COMMAND_IMPORT_DATA: sharing_ask_for_data(notices, window); break;
    case COMMAND_SAVE_REPLAY:
    case COMMAND_COPY_LINK:
    case COMMAND_WATCH_RUN: use_replay(session, window, request.command); break;
    default: break;
    }
}

static void take_drop(Session *session, WindowEvent event) {
    if (event.refused) {
        Error error;
        error_at(&error, event.path, 0, "cannot read: if it is a folder, drop the files in it");
        notices_error(&session->notices, &error);
        return;
    }
    if (session_drop_course(session, event.path)) return;
    if (sharing_import_data(&session->notices, &session->profile, event.path))
        session_refresh(session);
    else
        replays_open(session, event.path, wants_to_watch(&session->menu, false));
}

void commands_take_event(Session *session, WindowEvent event) {
    switch (event.kind) {
    case WINDOW_COPIED: sharing_report_copy(&session->notices, event); break;
    case WINDOW_PASTED:
        if (session_paste_course(session, event.text)) break;
        session_pause(session);
        if (replay_source_is_link(event.text))
            replays_open(session, event.text, wants_to_watch(&session->menu, true));
        else
            sharing_paste_seed(&session->notices, event, &session->menu);
        break;
    case WINDOW_DROP: take_drop(session, event); break;
    case WINDOW_FOCUS: session_refresh(session); break;
    default: break;
    }
}
