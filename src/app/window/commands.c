#include "app/window/commands.h"

#include "app/window/sharing.h"

// With the assists that are switched on.
static void play_course(Session *session, Setup course) {
    course = menu_with_assists(&session->profile.settings, course);
    session_play(session, (Request){.command = COMMAND_PLAY, .course = course});
}

static void race_record(Session *session, Request request) {
    if (request.course.revision <= rules_latest_revision(request.course.mode))
        session_play(session, request);
    else
        notices_show(&session->notices, "That run needs a newer Beholder");
}

static void race_file(Session *session, const char *path) {
    Replay replay;
    Error error;
    if (!replay_load(path, &replay, &error)) {
        notices_error(&session->notices, &error);
        return;
    }
    race_add_friend(&session->match.race, ghost_from(replay, replay_name(path).text));
    play_course(session, replay.setup);
    notices_show(&session->notices, "%s",
                 replay.ticks ? "Racing the ghost of that replay"
                              : "That replay has no ghost in it");
}

static void show_records(Session *session) {
    menu_open(&session->menu, SCREEN_RECORDS);
    session->menu.mode = session->last_mode;
    session_refresh(session);
}

static void delete_run(Session *session, Request request) {
    Error error;
    bool deleted = request.command == COMMAND_DELETE_RECORD
                       ? profile_delete_record(&session->profile, request.course, &error)
                       : unfinished_remove(request.run_id, &error);
    if (!deleted) notices_error(&session->notices, &error);
    session_refresh(session);
}

static void toggle_mute(Settings *settings, Notices *notices) {
    settings_nudge(settings, SETTING_MUTE, 1);
    notices_show(notices, "Sound %s", settings->value[SETTING_MUTE] ? "off" : "on");
}

void commands_run(Session *session, Window *window, Request request) {
    const Match *match = &session->match;
    Notices *notices = &session->notices;
    switch (request.command) {
    case COMMAND_PLAY:
    case COMMAND_PLAY_RANDOM: session_play(session, request); break;
    case COMMAND_RACE: race_record(session, request); break;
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
        if (!match->is_demo) sharing_copy_seed(window, match->run.setup);
        break;
    case COMMAND_PASTE_SEED: window_paste(window); break;
    case COMMAND_EXPORT_DATA: sharing_export_data(notices, &session->profile); break;
    case COMMAND_IMPORT_DATA: sharing_ask_for_data(notices, window); break;
    case COMMAND_SAVE_REPLAY: sharing_save_replay(notices, &match->source.recording); break;
    default: break;
    }
}

void commands_take_event(Session *session, WindowEvent event) {
    switch (event.kind) {
    case WINDOW_COPIED: sharing_seed_copied(&session->notices, event); break;
    case WINDOW_PASTED:
        session_pause(session);
        sharing_seed_pasted(&session->notices, event, &session->menu);
        break;
    case WINDOW_DROP:
        if (sharing_import_data(&session->notices, &session->profile, event.path))
            session_refresh(session);
        else
            race_file(session, event.path);
        break;
    case WINDOW_FOCUS: session_refresh(session); break;
    default: break;
    }
}
