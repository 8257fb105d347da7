// The game as the player meets it, apart from the window: which run is on, which menu is over it,
// and when things are saved. It lives from session_open to session_close. Only the parts that
// drive it see it; the rest are handed just the member that they need.
#pragma once

#include "app/profile/profile.h"
#include "app/profile/saved_replays.h"
#include "app/profile/unfinished.h"
#include "app/session/autosave.h"
#include "app/session/course_editor.h"
#include "game/ui/menu/menu.h"

typedef struct {
    const Options *options;
    Match match;
    Profile profile;
    Menu menu;
    Notices notices;
    Autosave autosave;
    CourseEditor editor;
    UnfinishedList unfinished;  // as of the last session_refresh
    RecordList listed;          // likewise, while the records screen is open
    SavedReplays saved_replays; // and the replays screen
    Setup last_course;          // that the title offers again
    bool has_last_course;
    Settings run_settings; // as the run began, to tell which assists have been switched since
    Settings last_saved;   // so that a save that failed is not tried at every key
    Mode last_mode;        // that was played
    int stages_learnt;     // as the run began
    bool new_best;         // this run has beaten an earlier one
    bool was_paused;
    bool quit;
} Session;

// Fails only for what the options name. Until session_begin, only the match needs closing.
bool session_open(Session *session, const Options *options, Error *error);

// Call once there is a window: loads what is saved, and starts the first run or the title menu.
void session_begin(Session *session);

// Saves everything. False only if the recording asked for by --record could not be saved.
bool session_close(Session *session, Error *error);

// Whether time passes in the match.
bool session_is_running(const Session *session);

void session_after_tick(Session *session);

// Call once a frame, to keep the run saved. True if there is something new to show.
bool session_autosave(Session *session);

// Saves changed settings, unless that would make play stutter.
void session_save_settings(Session *session);

// Reads the records and unfinished runs again, which another copy or an import may have changed.
void session_refresh(Session *session);

MenuFacts session_facts(Session *session, Habits habits);
View session_view(const Session *session);

// Keeps the run's record, and the run itself to be continued, unless it is given up.
void session_leave_run(Session *session, bool gives_up);

// `stored_id` is that of the unfinished run that it continues, or 0.
void session_begin_run(Session *session, Setup course, uint64_t stored_id);

// Each of these does both. A restart gives the old run up, and a request may.
void session_play(Session *session, Request request);
void session_restart(Session *session);

void session_show_title(Session *session);

// From the title. The run is left paused.
void session_continue(Session *session, uint64_t run_id);

// Shows the results instead, if the run is over. Does nothing while a menu is open.
void session_pause(Session *session);

// Closes the results, if the run has been rewound to before its end.
void session_leave_results(Session *session);

// Pauses because the player cannot be playing: the focus has gone, say.
void session_interrupt(Session *session);
