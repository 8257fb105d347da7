// A run that can be continued, as text: an ordinary replay, with comments that say which run it is
// and whether it can still set a record. docs/saved-data.md describes them.
#pragma once

#include "engine/base/error.h"
#include "game/run/replay.h"
#include "game/run/run.h"

typedef struct {
    uint64_t id; // new each time that play begins or continues; later ones are greater
    Forfeit forfeit;
    Run run; // at the end of its replay
} UnfinishedRun;

// The caller frees the text. NULL if memory ran out.
char *unfinished_run_format(uint64_t id, Forfeit forfeit, const Replay *replay);

// A replay without the comments is given a small id, made from its text.
uint64_t unfinished_run_id(const char *text);

// Plays the replay through. `name` is for messages. On failure `replay` is left empty.
bool unfinished_run_parse(const char *name, const char *text, UnfinishedRun *unfinished,
                          Replay *replay, Error *error);
