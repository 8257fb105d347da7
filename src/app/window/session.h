// The game as the player meets it, apart from the window: the match, the menus over it, and what
// is saved. It lives from session_open to session_close.
#pragma once

#include "app/profile/profile.h"
#include "app/window/match.h"
#include "app/window/notices.h"
#include "app/window/sound.h"
#include "game/ui/menu/menu.h"

typedef struct {
    const Options *options;
    Match match;
    Profile profile;
    Sound *sound;
    Menu menu;
    Notices notices;
    Settings last_saved;  // so that a save that failed is not tried at every key
    double results_since; // by clock_seconds
    bool new_best;        // this run has beaten an earlier one
    bool on_pad;
    bool quit;
} Session;

// Fails only for files named in the options. Until session_begin, only the match needs closing.
bool session_open(Session *session, const Options *options, Error *error);

// Call once there is a window: loads what is saved, and starts the first run or the title menu.
void session_begin(Session *session);

// Saves everything. False only if the recording asked for by --record could not be saved.
bool session_close(Session *session, Error *error);

// Whether time passes in the match.
bool session_is_running(const Session *session);

// Call after each tick.
void session_follow(Session *session);

// Saves changed settings, unless that would make play stutter.
void session_save_settings(Session *session);

MenuFacts session_facts(Session *session);

// Each of these ends the current run, keeping its record.
void session_play(Session *session, Setup course);
void session_restart(Session *session);
void session_show_title(Session *session);
void session_race_file(Session *session, const char *path);

// Shows the results instead, if the run is over. Does nothing while a menu is open.
void session_pause(Session *session);

// Pauses because the player cannot be playing: the focus has gone, say.
void session_interrupt(Session *session);
