// Keeps the run in progress on disk, as an unfinished run and in --record's file. The writing is
// done in the background, from a copy. A zeroed Autosave is ready; autosave_close releases it.
#pragma once

#include "app/session/match.h"
#include "app/session/notices.h"
#include "engine/platform/job.h"

// What a save is given, and what came of it. It is the job's alone while that runs.
typedef struct {
    InputSource source; // only the recording and its file
    uint64_t run_id;
    Forfeit forfeit;
    bool keeps_run; // it is the player's own
    bool stored;    // the run has been saved at least once
    bool run_failed, file_failed;
    Error error;
} SaveTask;

typedef struct {
    Job job;
    SaveTask task;
    double last_save; // by clock_seconds
    bool due;
    bool failing;     // so that a full disk is reported once, not every ten seconds
    bool run_unsaved; // the last try failed, so leaving would lose the run
} Autosave;

// Call as a run begins, after autosave_now or autosave_discard for the one before. `stored_id` is
// that of the unfinished run that it continues, or 0.
void autosave_begin(Autosave *autosave, uint64_t stored_id);

// Asks for a save at the next update.
void autosave_request(Autosave *autosave);

// Call every frame; it never waits. Starts a save if one was asked for or ten seconds have passed.
// A save may find that another copy has taken the run, and so forfeit its record. True if there is
// something new to show.
bool autosave_update(Autosave *autosave, Match *match, Notices *notices);

// Returns once the run is saved.
void autosave_now(Autosave *autosave, Match *match, Notices *notices);

// For a run that has ended or is given up, call these two, and keep its record between them. A kill
// at any point then neither loses the score nor leaves a death to be undone.
void autosave_conclude(Autosave *autosave, Match *match, Notices *notices);
void autosave_discard(Autosave *autosave, Notices *notices);

// In place of autosave_discard, for an ended run whose ghost could not be stored. It stays among
// the unfinished runs, whole or as last saved, so that leaving the game does not lose it.
void autosave_keep_ended(Autosave *autosave, const Match *match, Notices *notices);

void autosave_close(Autosave *autosave);
