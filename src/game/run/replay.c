#include "game/run/replay.h"

#include <string.h>

// About an hour of hectic play, so that recording does not allocate from frame to frame.
enum { FIRST_CAPACITY = 32768 };

static Span *last_span(Replay *replay) {
    return &replay->spans.items[replay->spans.count - 1];
}

bool replay_append(Replay *replay, Input input, uint32_t ticks) {
    if (replay->ticks + ticks > MAX_REPLAY_TICKS) return false;
    if (ticks == 0) return true;
    if (replay->spans.count == 0 && !array_reserve(&replay->spans, FIRST_CAPACITY)) return false;
    bool same_keys = replay->spans.count > 0 && input_equal(last_span(replay)->input, input);
    if (!same_keys && !array_push(&replay->spans, (Span){.input = input})) return false;
    last_span(replay)->ticks += ticks;
    replay->ticks += ticks;
    return true;
}

void replay_truncate(Replay *replay, int64_t ticks) {
    while (replay->ticks > ticks) {
        Span *last = last_span(replay);
        int64_t cut = replay->ticks - ticks < last->ticks ? replay->ticks - ticks : last->ticks;
        replay->ticks -= cut;
        last->ticks -= (uint32_t)cut;
        if (last->ticks == 0) replay->spans.count--;
    }
}

void replay_free(Replay *replay) {
    array_free(&replay->spans);
    *replay = (Replay){0};
}

bool replay_copy(Replay *copy, const Replay *replay) {
    *copy = (Replay){.setup = replay->setup};
    size_t count = replay->spans.count;
    if (count == 0) return true;
    if (!array_reserve(&copy->spans, count)) return false;
    memcpy(copy->spans.items, replay->spans.items, count * sizeof(Span));
    copy->spans.count = count;
    copy->ticks = replay->ticks;
    return true;
}

bool replay_starts_with(const Replay *replay, const Replay *start) {
    if (start->spans.count > replay->spans.count ||
        !setup_same_course(replay->setup, start->setup) ||
        replay->setup.slow != start->setup.slow ||
        replay->setup.no_deaths != start->setup.no_deaths)
        return false;
    for (size_t i = 0; i < start->spans.count; i++) {
        Span whole = replay->spans.items[i], part = start->spans.items[i];
        bool is_last = i + 1 == start->spans.count;
        if (is_last ? part.ticks > whole.ticks : part.ticks != whole.ticks) return false;
        if (!input_equal(whole.input, part.input)) return false;
    }
    return true;
}

bool replay_equal(const Replay *a, const Replay *b) {
    return a->ticks == b->ticks && replay_starts_with(a, b);
}

Input replay_next(const Replay *replay, ReplayCursor *cursor) {
    if (cursor->span >= replay->spans.count) return (Input){0};
    Span span = replay->spans.items[cursor->span];
    if (++cursor->ticks_used == span.ticks) *cursor = (ReplayCursor){.span = cursor->span + 1};
    return span.input;
}

ReplayCursor replay_seek(const Replay *replay, int64_t tick) {
    size_t span = 0;
    for (; span < replay->spans.count && tick >= replay->spans.items[span].ticks; span++)
        tick -= replay->spans.items[span].ticks;
    return (ReplayCursor){span, span < replay->spans.count ? (uint32_t)tick : 0};
}
