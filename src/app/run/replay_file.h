// Replays as files and links. "-" is standard input or output.
#pragma once

#include "engine/base/error.h"
#include "game/run/replay.h"

// A few bytes could hold days of play, and a link has to open at once.
enum { MAX_REPLAY_LINK_TICKS = 60 * 60 * 60 };

// Whether `source` holds a link. A file of that name comes first.
bool replay_source_is_link(const char *source);

// `address` is that of a page with the game. Without one, the result is a command that holds the
// link. The caller frees it. NULL if the run is too long.
char *replay_link(const Replay *replay, const char *address, Error *error);

// From a file or a link.
bool replay_load(const char *source, Replay *replay, Error *error);
bool replay_save(const char *path, const Replay *replay, Error *error);

typedef struct {
    char text[32];
} ReplayName;

// What to call the runner in a file: its name, without folders or ending.
ReplayName replay_name(const char *path);
