#include "play/history.h"

void history_keep(History *history, const Run *run) {
    int64_t tick = run->state.tick;
    if (tick == 1) {
        history->oldest = 0;
        history->moments[0] = (Moment){.state = run->previous};
    }
    history->moments[tick % HISTORY_TICKS] =
        (Moment){run->state, run->ticks_played, run->deaths, run->best_score};
    history->newest = tick;
    if (history->oldest <= tick - HISTORY_TICKS) history->oldest = tick - HISTORY_TICKS + 1;
}

Run history_recall(const History *history, const Run *run, int64_t ticks) {
    int64_t tick = run->state.tick - ticks;
    if (tick < history->oldest) tick = history->oldest;
    if (tick >= run->state.tick || run->state.tick > history->newest) return *run;
    const Moment *then = &history->moments[tick % HISTORY_TICKS];
    return (Run){.setup = run->setup,
                 .rules = run->rules,
                 .previous = then->state,
                 .state = then->state,
                 .ticks_played = then->ticks_played,
                 .deaths = then->deaths,
                 .best_score = then->best_score};
}
