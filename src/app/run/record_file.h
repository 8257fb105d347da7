// The file that --record names. Runs that must not be lost are kept beside it: for run.replay, as
// run-1.replay, run-2.replay and so on.
#pragma once

#include "engine/platform/files.h"
#include "game/run/replay.h"

typedef struct {
    const char *path;    // or NULL
    uint64_t ghost_hash; // of the file's text at the start, if it is also --ghost's; or 0
} RecordFile;

// Either path may be NULL.
RecordFile record_file_at(const char *path, const char *ghost_path);

// Replaces the file, after copying a ghost in it to a numbered name.
bool record_file_save(const RecordFile *file, const Replay *replay, Error *error);

// Saves under the first free numbered name, which it leaves in `saved`. Fails for a stream.
bool record_file_save_beside(const RecordFile *file, const Replay *replay, Path *saved,
                             Error *error);

// The start of a run is worth keeping, but not in place of a whole one. So it goes beside a file
// that has anything in it. `saved` says where it went.
bool record_file_save_partial(const RecordFile *file, const Replay *replay, Path *saved,
                              Error *error);
