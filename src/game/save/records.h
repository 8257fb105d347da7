// The best result on each course. A zeroed Records is empty; records_free releases any other.
#pragma once

#include "game/run/medal.h"
#include "game/run/run.h"

#include <stddef.h>

// Runs compete only if their setups and revisions are the same, so assists have records apart.
typedef struct {
    Setup setup;
    int revision; // of the rules
    int score;
    int64_t distance, ticks;
    int deaths;
    bool finished;
    Medal medal;
    int date; // YYYYMMDD, in UTC
} Record;

typedef struct {
    Record *items;
    size_t count, capacity;
} Records;

// What a run has achieved so far. In Classic that is its best life's score.
Record record_of(const Run *run, int date);

// False for a run that got nowhere. A course may start the eye on a coin, so a score is not enough.
bool record_is_worth_keeping(const Record *record);

// By reaching the end, then score, then distance, then fewer ticks.
bool record_beats(const Record *a, const Record *b);

bool record_assisted(const Record *record);

// Pointers from these two last until the records change. NULL if the course has no record.
const Record *records_find(const Records *records, Setup setup);

// Fills `top` with the mode's best, unassisted ones first, and returns how many there were room
// for.
int records_top(const Records *records, Mode mode, const Record *top[], int room);

// Adds without looking; records_settle then drops what is beaten. False if memory ran out.
bool records_append(Records *records, Record record);
void records_settle(Records *records);

void records_free(Records *records);
