#include "game/run/replay.h"

#include <stdlib.h>

// About an hour of hectic play, so that recording does not allocate from frame to frame.
enum { FIRST_CAPACITY = 32768 };

static bool make_room(Replay *replay) {
    if (replay->count < replay->capacity) return true;
    size_t capacity = replay->capacity ? replay->capacity * 2 : FIRST_CAPACITY;
    Span *spans = realloc(replay->spans, capacity * sizeof *spans);
    if (!spans) return false;
    replay->spans = spans;
    replay->capacity = capacity;
    return true;
}

bool replay_append(Replay *replay, Input input, uint32_t ticks) {
    if (replay->ticks + ticks > MAX_REPLAY_TICKS) return false;
    if (ticks == 0) return true;
    if (replay->count == 0 || !input_equal(replay->spans[replay->count - 1].input, input)) {
        if (!make_room(replay)) return false;
        replay->spans[replay->count++] = (Span){.input = input};
    }
    replay->spans[replay->count - 1].ticks += ticks;
    replay->ticks += ticks;
    return true;
}

void replay_truncate(Replay *replay, int64_t ticks) {
    while (replay->ticks > ticks) {
        replay->ticks--;
        if (--replay->spans[replay->count - 1].ticks == 0) replay->count--;
    }
}

void replay_free(Replay *replay) {
    free(replay->spans);
    *replay = (Replay){0};
}

Input replay_next(const Replay *replay, ReplayCursor *cursor) {
    if (cursor->span >= replay->count) return (Input){0};
    Span span = replay->spans[cursor->span];
    if (++cursor->ticks_used == span.ticks) *cursor = (ReplayCursor){.span = cursor->span + 1};
    return span.input;
}

ReplayCursor replay_seek(const Replay *replay, int64_t tick) {
    size_t span = 0;
    for (; span < replay->count && tick >= replay->spans[span].ticks; span++)
        tick -= replay->spans[span].ticks;
    return (ReplayCursor){span, span < replay->count ? (uint32_t)tick : 0};
}
