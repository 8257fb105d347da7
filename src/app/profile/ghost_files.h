// The folder best/, which holds the replay of each course's best run.
#pragma once

#include "engine/base/error.h"
#include "game/save/records.h"

// Leaves `replay` empty if the course has none, or if it is damaged, which also returns false.
bool ghost_file_read(Setup course, Replay *replay, Error *error);

// Plays the course's ghost through. False if there is none that can be read.
bool ghost_file_result(Setup course, Record *result);

// When it was stored, in seconds since 1970, or 0 if there is none.
int64_t ghost_file_time(Setup course);

// Stores `replay`, the text of the run that gave `record`, unless the ghost that is there is at
// least as good; in that case `record` becomes that ghost's. Hold the data folder's lock.
bool ghost_file_offer(Record *record, const char *replay, Error *error);

bool ghost_file_remove(Setup course, Error *error);

// The courses that have a ghost, going by the files' names. The caller frees the array.
typedef ARRAY(Setup) Courses;
Courses ghost_files_list(void);
