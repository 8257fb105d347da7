// Replays as text; docs/options.md describes the format.
#pragma once

#include "engine/base/error.h"
#include "game/run/replay.h"

enum { MAX_REPLAY_BYTES = 64 << 20 };

// `name` is for messages. On failure `replay` is left empty.
bool replay_parse(const char *name, const char *text, Replay *replay, Error *error);

// The caller frees the text. NULL if memory ran out.
char *replay_format(const Replay *replay);
