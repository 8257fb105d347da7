#include "app/devtools/time_keys.h"

#include <math.h>

enum { SLOWNESS_COUNT = 3 };
static const double REWIND_SPEED = 2, REWIND_DELAY = 0.25; // a tap goes back just one tick

void time_keys_begin(TimeKeys *keys, const Run *run) {
    time_keys_release(keys);
    history_start(&keys->history, run);
}

static void rewind_by(const TimeKeys *keys, Match *match, int64_t ticks) {
    Run earlier = history_recall(&keys->history, &match->run, ticks);
    if (earlier.state.tick != match->run.state.tick) match_rewind(match, &earlier);
}

bool time_keys_press(TimeKeys *keys, Match *match, int key) {
    switch (key) {
    case KEY_FREEZE:
    case KEY_FREEZE_TOO: keys->frozen = !keys->frozen; break;
    case KEY_SLOW: keys->slowness = (keys->slowness + 1) % SLOWNESS_COUNT; break;
    case KEY_STEP:
        keys->frozen = true;
        keys->steps++;
        break;
    case KEY_REWIND:
        keys->frozen = keys->rewinding = keys->rewind_is_new = true;
        keys->rewind_owed = -REWIND_DELAY * REWIND_SPEED;
        if (!time_keys_take_step(keys)) rewind_by(keys, match, 1); // or undo a step still to come
        break;
    default: return false;
    }
    match_forfeit(match, FORFEIT_TIME_KEYS);
    return true;
}

void time_keys_release(TimeKeys *keys) {
    keys->frozen = keys->rewinding = false;
    keys->slowness = 0;
}

double time_keys_pass_time(TimeKeys *keys, Match *match, double seconds) {
    double tick_seconds = 1.0 / match->run.rules.ticks_per_second;
    if (keys->rewinding && !keys->rewind_is_new) {
        keys->rewind_owed += seconds * REWIND_SPEED;
        int64_t ticks = (int64_t)fmax(keys->rewind_owed / tick_seconds, 0);
        keys->rewind_owed -= (double)ticks * tick_seconds;
        rewind_by(keys, match, ticks);
    }
    keys->rewind_is_new = false;
    if (keys->frozen) match->timestep = (Timestep){.owed = tick_seconds}; // shows the tick exactly
    return keys->frozen ? 0 : seconds / (1 << 2 * keys->slowness);
}

bool time_keys_take_step(TimeKeys *keys) {
    if (keys->steps == 0) return false;
    keys->steps--;
    return true;
}
