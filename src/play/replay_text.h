// Replays as text; docs/options.md describes the format.
#pragma once

#include "base/problem.h"
#include "play/replay.h"

enum { REPLAY_BYTES_MOST = 64 << 20 };

// `name` is for messages. On failure `replay` is left empty.
bool replay_parse(const char *name, const char *text, Replay *replay, Problem *problem);

// The caller frees the text. NULL if memory ran out.
char *replay_format(const Replay *replay);
