#include "game/run/medal.h"

#include "game/course/library.h"

int medal_score(Mode mode, Medal medal) {
    static const int SCORES[MODE_COURSE + 1][MEDAL_COUNT] = {
        [MODE_CLASSIC] = {0, 5, 15, 30},
        [MODE_JOURNEY] = {0, 0, 1500, 2400},
        [MODE_ENDLESS] = {0, 100, 300, 1200},
    };
    return SCORES[mode == MODE_DAILY ? MODE_ENDLESS : mode][medal];
}

int medal_ticks(uint64_t course_id, Medal medal) {
    enum { TENTH_SECOND = 6 };
    static const int PERCENT_OF_PAR[MEDAL_COUNT] = {0, 220, 140, 108};
    int ticks = library_par(course_id) * PERCENT_OF_PAR[medal] / 100;
    return (ticks + TENTH_SECOND - 1) / TENTH_SECOND * TENTH_SECOND;
}

Medal medal_for_time(uint64_t course_id, int64_t ticks) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && ticks > medal_ticks(course_id, medal))
        medal--;
    return medal;
}

Medal medal_for(const Run *run) {
    if (run->setup.practice_stage) return MEDAL_NONE;
    if (rules_have_finish(&run->rules) && !run->state.finished) return MEDAL_NONE;
    if (run->setup.mode == MODE_COURSE) return medal_for_time(run->setup.seed, run->ticks_played);
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && run->best_score < medal_score(run->setup.mode, medal))
        medal--;
    return medal;
}

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};
    return NAMES[medal];
}
