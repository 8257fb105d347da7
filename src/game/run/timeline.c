#include "game/run/timeline.h"

// However long the replay, its keyframes take about 3 MB and a seek under 50,000 steps.
enum { MAX_KEYFRAMES = 2048, MIN_SPACING = 600 };

bool mark_of(const Run *run, MarkKind kind, Mark *mark) {
    static const Event EVENTS[MARK_KIND_COUNT] = {EVENT_DEATH, EVENT_CHECKPOINT, EVENT_STAGE};
    const State *state = &run->state;
    if (!(run->events.happened & EVENTS[kind])) return false;
    *mark = (Mark){kind, state->score, state->tick,
                   kind == MARK_CHECKPOINT ? state->checkpoint : state->furthest_block};
    return true;
}

Timeline timeline_of(const Replay *replay) {
    Timeline timeline = {.spacing = MIN_SPACING + replay->ticks / MAX_KEYFRAMES};
    Run run = run_start(replay->setup);
    bool has_room = true;
    for (ReplayCursor cursor = {0}; run.state.tick < replay->ticks && !run.state.over;) {
        if (run.state.tick % timeline.spacing == 0)
            has_room = has_room && array_push(&timeline.keyframes, run);
        run_step(&run, replay_next(replay, &cursor));
        Mark mark;
        for (MarkKind kind = 0; kind < MARK_KIND_COUNT && run.events.happened; kind++)
            if (mark_of(&run, kind, &mark))
                has_room = has_room && array_push(&timeline.marks, mark);
    }
    timeline.end = run;
    return timeline;
}

void timeline_free(Timeline *timeline) {
    array_free(&timeline->marks);
    array_free(&timeline->keyframes);
    *timeline = (Timeline){0};
}

const Mark *timeline_find(const Timeline *timeline, Mark place) {
    for (size_t i = 0; i < timeline->marks.count; i++) {
        const Mark *mark = &timeline->marks.items[i];
        if (mark->kind == place.kind && mark->block == place.block) return mark;
    }
    return NULL;
}

Run timeline_seek(const Timeline *timeline, const Replay *replay, int64_t tick) {
    if (tick >= timeline_ticks(timeline)) return timeline->end;
    size_t count = timeline->keyframes.count;
    size_t index = tick > 0 ? (size_t)(tick / timeline->spacing) : 0;
    Run run = count ? timeline->keyframes.items[index < count ? index : count - 1]
                    : run_start(replay->setup);
    for (ReplayCursor cursor = replay_seek(replay, run.state.tick); run.state.tick < tick;)
        run_step(&run, replay_next(replay, &cursor));
    return run;
}
