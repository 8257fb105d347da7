// The player's saved settings, records and ghosts. A zeroed Profile is empty; profile_free releases
// any other. Every save reads the file afresh under a lock and replaces it whole, so other copies
// of the game lose nothing. What cannot be saved stays in memory, and each later save tries again.
#pragma once

#include "engine/base/error.h"
#include "game/run/replay.h"
#include "game/save/records_text.h"
#include "game/save/settings.h"

typedef struct {
    Record record;
    char *ghost; // the replay's text; NULL if there is none, or once it is stored
} UnsavedRun;

typedef struct {
    Settings settings;
    Settings saved; // as at the last save, so that only changes are written

    // What is stored, and the unsaved runs. Every function below that concerns records builds
    // these afresh, so pointers into them do not last.
    Records records;
    ARRAY(UnsavedRun) unsaved;
    RecordsVerdict verdict; // on records.txt, when it was last read
    bool outdated;          // records.txt lacks something that the ghosts have shown

    int stages_passed; // of a journey, on any seed; it never falls
} Profile;

// Each fills in its part as best it can, even when it returns false.
bool profile_load_settings(Profile *profile, Error *error);
bool profile_load_records(Profile *profile, Error *error);

// These do nothing if nothing has changed.
bool profile_save_settings(Profile *profile, Error *error);
bool profile_save_records(Profile *profile, Error *error);

// Sets a value for this session without saving it.
void profile_override(Profile *profile, Setting setting, int value);

// Takes in the records that another copy or tab has set or deleted. It writes nothing, and is false
// only when records.txt has newly gone wrong.
bool profile_refresh(Profile *profile, Error *error);

// Refreshes, and plays through each ghost that is unchecked, so that every record's `storage` is
// certain. A finished journey takes under a millisecond.
bool profile_check_ghosts(Profile *profile, Error *error);

// Refreshes, checks the course's record, and gives its ghost. `replay` is empty if there is none.
bool profile_load_best(Profile *profile, Setup course, Replay *replay, Error *error);

// Keeps a run, unless its course has a better one.
bool profile_add_record(Profile *profile, Record record, const Replay *replay, Error *error);

// The same without saving. Takes `ghost`, which may be NULL. False if memory ran out.
bool profile_queue_run(Profile *profile, Record record, char *ghost);

// Keeps the stages that the run got through, whether or not it is a record.
void profile_note_stages(Profile *profile, const Record *record);

// Whether the ghost of that run, or of one that ties with it, has yet to be stored.
bool profile_has_unsaved(const Profile *profile, const Record *record);

// Deletes the course's record and its ghost.
bool profile_delete_record(Profile *profile, Setup course, Error *error);

// Clears away what saves that were cut short have left behind.
void profile_sweep(void);

void profile_free(Profile *profile);
