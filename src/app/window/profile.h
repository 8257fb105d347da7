// The player's saved settings, records and best replays. Every save reads the file afresh under a
// lock and replaces it whole, so other copies of the game lose nothing. A failure only fills in a
// Problem: what could not be saved stays in memory, and the next save tries again.
#pragma once

#include "engine/base/error.h"
#include "game/run/replay.h"
#include "game/save/records.h"
#include "game/save/settings.h"

typedef struct {
    Settings settings;
    Settings saved; // as at the last save, so that only changes are written
    Records records;
    Record latest;       // the record that was added last
    char *latest_replay; // its text, until that is saved
} Profile;

// Each fills in its part as best it can, even when it returns false.
bool profile_load_settings(Profile *profile, Error *error);
bool profile_load_records(Profile *profile, Error *error);
// Clears away what saves that were cut short have left behind.
void profile_sweep(void);

void profile_free(Profile *profile);

// Sets a value for this session without saving it.
void profile_override(Profile *profile, Setting setting, int value);

// These do nothing if nothing has changed.
bool profile_save_settings(Profile *profile, Error *error);
bool profile_save_records(Profile *profile, Error *error);

// Keeps a record that is its course's best, with the run's replay.
bool profile_add_record(Profile *profile, Record record, const Replay *replay, Error *error);

// Leaves `replay` empty if the course has none.
bool profile_load_best(Setup course, Replay *replay, Error *error);
