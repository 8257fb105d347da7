// How a replay is being watched: paused or not, how fast, and where the player wants to go. A
// zeroed Viewer plays at normal speed.
#pragma once

#include "engine/base/button.h"
#include "game/run/timeline.h"

// The speed is 2 to the power of these.
enum { SLOWEST_SPEED = -2, FASTEST_SPEED = 3 };

typedef enum {
    VIEWER_NOTHING,
    VIEWER_PAUSE, // or play
    VIEWER_SLOWER,
    VIEWER_FASTER,
    VIEWER_BACK, // by a few seconds, and on and on while held
    VIEWER_FORWARD,
    VIEWER_PREVIOUS_TICK,
    VIEWER_NEXT_TICK,
    VIEWER_PREVIOUS_MARK,
    VIEWER_NEXT_MARK,
    VIEWER_DRAG, // along the timeline

    // The caller carries these out.
    VIEWER_SWITCH_VIEW,
    VIEWER_TAKE_OVER,
    VIEWER_MENU,
} ViewerAction;

typedef struct {
    bool paused;
    int speed;
    ViewerAction held; // VIEWER_BACK, VIEWER_FORWARD or VIEWER_DRAG, until it is let go
    double held_seconds;
    bool seeking;  // `target` has yet to be shown
    double target; // a tick
} Viewer;

// These uses are fixed, whatever the bindings.
ViewerAction viewer_action_of(Button button);

// `run` is the one on the screen, and `timeline` its replay's.
void viewer_act(Viewer *viewer, ViewerAction action, const Run *run, const Timeline *timeline);
void viewer_release(Viewer *viewer, ViewerAction action);

// To a share of the replay's length, from 0 to 1.
void viewer_seek_share(Viewer *viewer, double share, const Timeline *timeline);

// Call every frame, to wind on while a direction is held.
void viewer_pass_time(Viewer *viewer, double seconds, const Timeline *timeline);

// True, once, if the run should jump to `tick`.
bool viewer_take_seek(Viewer *viewer, int64_t *tick);

// Whether the replay's own time stands still, and whether the picture moves all the same.
bool viewer_is_stopped(const Viewer *viewer);
bool viewer_is_winding(const Viewer *viewer);
