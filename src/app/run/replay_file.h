// Replays as files. "-" is standard input or output.
#pragma once

#include "engine/base/error.h"
#include "game/run/replay.h"

bool replay_load(const char *path, Replay *replay, Error *error);
bool replay_save(const char *path, const Replay *replay, Error *error);

typedef struct {
    char text[32];
} ReplayName;

// What to call the runner in a file: its name, without folders or ending.
ReplayName replay_name(const char *path);
