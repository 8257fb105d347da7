#include "game/run/history.h"

static int copy_before(int64_t tick) {
    return (int)(tick / TICKS_PER_COPY % HISTORY_COPIES);
}

void history_start(History *history, const Run *run) {
    history->oldest = history->newest = run->state.tick;
    history->copies[copy_before(run->state.tick)] = *run;
}

void history_keep(History *history, const Run *run) {
    int64_t tick = run->state.tick;
    if (tick % TICKS_PER_COPY == 0) history->copies[copy_before(tick)] = *run;
    history->inputs[tick % HISTORY_TICKS] = run->input;
    history->newest = tick;
    int64_t oldest_copy = (tick / TICKS_PER_COPY - HISTORY_COPIES + 1) * TICKS_PER_COPY;
    if (history->oldest < oldest_copy) history->oldest = oldest_copy;
}

Run history_recall(const History *history, const Run *run, int64_t ticks) {
    int64_t tick = run->state.tick - ticks;
    if (tick < history->oldest) tick = history->oldest;
    if (tick >= run->state.tick || run->state.tick > history->newest) return *run;
    Run then = history->copies[copy_before(tick)];
    while (then.state.tick < tick)
        run_step(&then, history->inputs[(then.state.tick + 1) % HISTORY_TICKS]);
    return then;
}
