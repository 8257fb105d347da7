// Picks out presses that were meant for the screen before: the second of a double tap, and the
// jumping and rolling that go on after a run has ended. A zeroed PressGuard is ready for use.
#pragma once

#include "game/ui/menu/page.h"

typedef struct {
    float x, y; // in shares of the window's shorter side
    double time;
} Tap;

typedef struct {
    Screen screen;     // that is showing
    bool changed;      // since the last tap
    double deaf_until; // to the controls of play
    Tap last_tap;
} PressGuard;

// Call before each event, and once a frame. Times are in seconds.
void press_guard_follow(PressGuard *guard, Screen screen, double now);

// For a button that rolls or jumps.
bool press_guard_blocks_move(PressGuard *guard, double now);

bool press_guard_blocks_tap(PressGuard *guard, Tap tap);
