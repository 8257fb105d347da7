// An index of a replay, made by playing it through once: what happened when, and keyframes to seek
// from. A zeroed Timeline is empty; timeline_free releases any other.
#pragma once

#include "game/run/replay.h"
#include "game/run/run.h"

typedef enum { MARK_DEATH, MARK_CHECKPOINT, MARK_STAGE, MARK_KIND_COUNT } MarkKind;

typedef struct {
    MarkKind kind;
    int score;
    int64_t tick;
    int64_t block; // of a checkpoint or a stage's start, the same in every run of the course
} Mark;

typedef struct {
    ARRAY(Mark) marks;    // in order of time
    ARRAY(Run) keyframes; // evenly spaced, from tick 0
    int64_t spacing;      // in ticks
    Run end;              // when the run is over, or else after the last input
} Timeline;

// If memory runs out, later marks are missing and seeking is slower.
Timeline timeline_of(const Replay *replay);
void timeline_free(Timeline *timeline);

// False if the run's last tick made no mark of that kind.
bool mark_of(const Run *run, MarkKind kind, Mark *mark);

// When the replay passed the same checkpoint or stage. NULL if it never did.
const Mark *timeline_find(const Timeline *timeline, Mark place);

// The run after `tick` ticks, or at the nearer end. `replay` is the one that was indexed.
Run timeline_seek(const Timeline *timeline, const Replay *replay, int64_t tick);

static inline int64_t timeline_ticks(const Timeline *timeline) {
    return timeline->end.state.tick;
}
