#include "game/run/history.h"

static int copy_before(int64_t tick) {
    return (int)(tick / TICKS_A_COPY % HISTORY_COPIES);
}

void history_keep(History *history, const Run *run) {
    int64_t tick = run->state.tick;
    if (tick == 1) {
        history->oldest = 0;
        history->copies[0] = run_start(run->setup);
    }
    if (tick % TICKS_A_COPY == 0) history->copies[copy_before(tick)] = *run;
    history->inputs[tick % HISTORY_TICKS] = run->input;
    history->newest = tick;
    if (tick - history->oldest >= HISTORY_TICKS) history->oldest += TICKS_A_COPY;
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
