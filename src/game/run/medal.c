#include "game/run/medal.h"

int medal_score(Mode mode, Medal medal) {
    static const int SCORES[MODE_COUNT][MEDAL_COUNT] = {
        [MODE_CLASSIC] = {0, 5, 15, 30},
        [MODE_JOURNEY] = {0, 0, 1500, 2400},
        [MODE_ENDLESS] = {0, 100, 300, 1200},
    };
    return SCORES[mode == MODE_DAILY ? MODE_ENDLESS : mode][medal];
}

Medal medal_for(const Run *run) {
    Mode mode = run->setup.mode;
    if (mode == MODE_JOURNEY && !run->state.finished) return MEDAL_NONE;
    Medal medal = MEDAL_GOLD;
    while (run->best_score < medal_score(mode, medal))
        medal--;
    return medal;
}

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
    return NAMES[medal];
}
