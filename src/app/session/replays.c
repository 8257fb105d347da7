#include "app/session/replays.h"

#include "game/course/library.h"

// These two take the replay's memory.
static void watch(Session *session, Replay replay, const char *name) {
    if (replay.ticks == 0) {
        notices_show(&session->notices, "That replay has nothing in it to watch");
        replay_free(&replay);
        return;
    }
    session_leave_run(session, false);
    if (session->match.run.state.over) // --record's file gets no later chance
        autosave_now(&session->autosave, &session->match, &session->notices);
    match_watch(&session->match, replay, name);
    session_begin_run(session, replay.setup, 0);
    notices_show(&session->notices, "Watching %s", session->match.replay_name.text);
}

static void race(Session *session, Replay replay, const char *name) {
    Match *match = &session->match;
    Setup course = menu_with_assists(&session->profile.settings, replay.setup);
    session_leave_run(session, false);
    match_take_over(match);
    match->is_random = match->races_record = false;
    bool made_room = replay.ticks && race_add_friend(&match->race, ghost_from(replay, name));
    session_begin_run(session, course, 0);
    if (replay.ticks)
        notices_show(&session->notices, "Racing %s%s", name,
                     made_room ? ", in place of the first of the three friends" : "");
    else
        notices_show(&session->notices, "That replay has no ghost in it");
}

void replays_open(Session *session, const char *source, bool to_watch) {
    Replay replay;
    Error error;
    if (!replay_load(source, &replay, &error))
        notices_error(&session->notices, &error);
    else if (to_watch)
        watch(session, replay, replay_name(source).text);
    else
        race(session, replay, replay_name(source).text);
}

void replays_open_saved(Session *session, int index, bool to_watch) {
    Path path;
    Error error;
    if (saved_replay_path(&session->saved_replays.items[index], &path, &error))
        replays_open(session, path.text, to_watch);
    else
        notices_error(&session->notices, &error);
}

// A record has only the id of a course from a file, and its ghost has the course.
void replays_open_record(Session *session, Setup course, bool to_watch) {
    Notices *notices = &session->notices;
    Replay best = {0};
    Error error;
    if (course.revision > rules_latest_revision(course.mode)) {
        notices_show(notices, "That run needs a newer Beholder");
        return;
    }
    bool loaded = profile_load_best(&session->profile, course, &best, &error);
    if (to_watch && best.ticks) {
        watch(session, best, "Your run"); // it may stay as a ghost after it is beaten
        return;
    }
    if (course.mode == MODE_COURSE)
        course.course = best.ticks ? best.setup.course : library_find(course.seed);
    replay_free(&best);
    if (!to_watch && (course.course || course.mode != MODE_COURSE))
        session_play(session, (Request){.command = COMMAND_RACE, .course = course});
    else if (!loaded)
        notices_error(notices, &error);
    else
        notices_show(notices, "That run's ghost is missing%s",
                     to_watch ? "" : ": open the course's file");
}

static bool watch_copy(Session *session, const Replay *replay, const char *name) {
    Replay copy;
    if (!replay_copy(&copy, replay)) {
        notices_error(&session->notices, &(Error){.text = "out of memory"});
        return false;
    }
    watch(session, copy, name);
    return true;
}

void replays_watch_run(Session *session, const Replay *replay) {
    watch_copy(session, replay, "Your run");
}

void replays_take_over(Session *session) {
    if (!match_take_over_here(&session->match)) {
        notices_show(&session->notices, "The run is over here: go back a little first");
        return;
    }
    menu_show(&session->menu, SCREEN_NONE);
}

// The replay that was taken over is the newest friend.
static void watch_again_from_take_over(Session *session) {
    Match *match = &session->match;
    const Race *race = &match->race;
    ReplayName name = match->replay_name;
    int64_t tick = match->taken_over.state.tick;
    if (race->friend_count &&
        watch_copy(session, &race->friends[race->friend_count - 1].replay, name.text))
        match->viewer = (Viewer){.paused = true, .seeking = true, .target = (double)tick};
}

void replays_review(Session *session) {
    Match *match = &session->match;
    if (!match_is_replay(match)) {
        watch_again_from_take_over(session);
        return;
    }
    viewer_act(&match->viewer, VIEWER_BACK, &match->run, &match->timeline);
    viewer_release(&match->viewer, VIEWER_BACK);
    match->viewer.paused = true;
    menu_show(&session->menu, SCREEN_NONE);
}
