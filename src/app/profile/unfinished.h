// The runs that can be continued. The one saved last is current.replay, and it moves to
// unfinished/ID.replay when another takes its place, so neither a new run nor a second copy of the
// game loses it. These share nothing but the files, so any thread may call them.
#pragma once

#include "engine/base/array.h"
#include "game/run/unfinished_run.h"

typedef ARRAY(UnfinishedRun) UnfinishedList;

uint64_t unfinished_new_id(void);

// When the id was made, in seconds since 1970.
int64_t unfinished_id_time(uint64_t id);

// Latest first. If current.replay cannot be read this fails, but still lists the others.
bool unfinished_list(UnfinishedList *list, Error *error);

bool unfinished_exists(uint64_t id);
bool unfinished_load(uint64_t id, UnfinishedRun *unfinished, Replay *replay, Error *error);

// Loads a run, and saves it under a new id so that no other copy can go on with it too. If it
// cannot be saved, it keeps its id.
bool unfinished_claim(uint64_t id, UnfinishedRun *unfinished, Replay *replay, Error *error);

bool unfinished_save(uint64_t id, Forfeit forfeit, const Replay *replay, Error *error);

// If that was current.replay, the latest of the others takes its place.
bool unfinished_remove(uint64_t id, Error *error);
