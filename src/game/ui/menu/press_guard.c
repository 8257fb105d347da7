#include "game/ui/menu/press_guard.h"

#include <math.h>

static const double QUIET_SECONDS = 0.6; // with no press, before the results listen
static const double DOUBLE_TAP_SECONDS = 0.4;
static const float DOUBLE_TAP_REACH = 0.08f;

void press_guard_follow(PressGuard *guard, Screen screen, double now) {
    if (screen == guard->screen) return;
    bool run_ended = guard->screen == SCREEN_NONE && screen == SCREEN_RESULTS;
    guard->deaf_until = run_ended ? now + QUIET_SECONDS : 0;
    guard->screen = screen;
    guard->changed = true;
}

bool press_guard_blocks_move(PressGuard *guard, double now) {
    if (now >= guard->deaf_until) return false;
    guard->deaf_until = now + QUIET_SECONDS;
    return true;
}

bool press_guard_blocks_tap(PressGuard *guard, Tap tap) {
    Tap last = guard->last_tap;
    bool is_double = guard->changed && tap.time < last.time + DOUBLE_TAP_SECONDS &&
                     hypotf(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_REACH;
    if (press_guard_blocks_move(guard, tap.time) || is_double) return true;
    guard->last_tap = tap;
    guard->changed = false;
    return false;
}
