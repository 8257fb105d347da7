// A run's input, as spans of ticks in which the keys did not change. A zeroed Replay is empty;
// replay_free releases any other.
#pragma once

#include "engine/base/array.h"
#include "game/sim/input.h"
#include "game/sim/rules.h"

enum { MAX_REPLAY_TICKS = 100000000 };

typedef struct {
    uint32_t ticks;
    Input input;
} Span;

typedef struct {
    Setup setup;
    int64_t ticks;
    ARRAY(Span) spans;
} Replay;

// A place in a replay. A zeroed cursor is at the start.
typedef struct {
    size_t span;
    uint32_t ticks_used;
} ReplayCursor;

// False if memory ran out or the replay would pass MAX_REPLAY_TICKS.
bool replay_append(Replay *replay, Input input, uint32_t ticks);
void replay_truncate(Replay *replay, int64_t ticks);
void replay_free(Replay *replay);

// `copy` needs freeing. False, with `copy` empty, if memory ran out.
bool replay_copy(Replay *copy, const Replay *replay);

// Whether they are the same run: the same keys, on the same course with the same assists.
bool replay_equal(const Replay *a, const Replay *b);

// Whether `start` is the same run, as far as it goes.
bool replay_starts_with(const Replay *replay, const Replay *start);

// Past the end, no key is held.
Input replay_next(const Replay *replay, ReplayCursor *cursor);
ReplayCursor replay_seek(const Replay *replay, int64_t tick);
