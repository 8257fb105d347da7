// The best result on each course. A zeroed Records is empty; records_free releases any other.
#pragma once

#include "engine/base/array.h"
#include "game/run/medal.h"
#include "game/run/replay.h"
#include "game/run/run.h"

// How much of a record would be there after a restart, from all to nothing.
typedef enum {
    RECORD_STORED,      // the score, and a ghost that gives that score
    RECORD_UNCHECKED,   // the score, and a ghost that has not yet been played through
    RECORD_OLDER_GHOST, // the score, but the ghost is of a worse run
    RECORD_NO_GHOST,
    RECORD_UNSAVED,
} RecordStorage;

// Runs compete only if their setups are the same, so each assist and each revision of the rules has
// records apart. The revision may be newer than this game knows.
typedef struct {
    Setup setup;
    int score;
    int64_t distance, ticks;
    int deaths;
    bool finished;
    Medal medal;
    int date; // YYYYMMDD, in UTC
    RecordStorage storage;
} Record;

// In order of course, except between records_append and records_settle.
typedef ARRAY(Record) Records;

// What a run has achieved so far. In Classic that is its best life's score.
Record record_of(const Run *run, int date);

// Plays the replay through to find out.
Record record_of_replay(const Replay *replay, int date);

// False for a run that got nowhere. A course may start the eye on a coin, so a score is not enough.
// A course file or trial is played for time, so it has to be finished.
bool record_is_worth_keeping(const Record *record);

// By reaching the end, then score, then distance, then fewer ticks. On a course, time comes first.
bool record_beats(const Record *a, const Record *b);
bool record_ties(const Record *a, const Record *b);

bool record_assisted(const Record *record);

// How many of a journey's stages the run got through. Finishing a practised stage counts those
// before.
int record_stages_passed(const Record *record);

// A word or two to show beside a record that is not wholly stored, or else "".
const char *record_storage_note(const Record *record);

// What stored records and their ghosts' names have for a mode: its name, or as in "stage3".
const char *record_mode_word(Setup setup);
bool record_mode_named(const char *word, Setup *setup);

// Orders courses, as strcmp does strings. 0 means that runs on the two compete.
int records_compare_courses(Setup a, Setup b);

// Negative if `a` is listed before `b`, which is of the same mode. The latest rules come first, as
// scores under other rules do not compare; within each revision, unassisted runs do.
int records_compare_ranks(const Record *a, const Record *b);

// Pointers from these two last until the records change. NULL if the course has no record.
Record *records_find(const Records *records, Setup setup);

// Fills `top` with the mode's best, practice aside, and returns how many there were room for.
int records_top(const Records *records, Mode mode, const Record *top[], int room);

// Adds without looking; records_settle then drops what is beaten. False if memory ran out.
bool records_append(Records *records, Record record);
void records_settle(Records *records);

// Gives their medals to runs that ended before the solver had a time. True if there were any.
bool records_award_medals(Records *records);

void records_remove(Records *records, Setup setup);
void records_free(Records *records);
