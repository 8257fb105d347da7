#include "game/ui/viewer/viewer.h"

#include <math.h>

static const double SKIP_SECONDS = 5;
static const double LEAD_SECONDS = 2; // a jump to a mark lands this long before it
static const double HOLD_SECONDS = 0.4, WIND_SECONDS = 8; // to start winding; to cross the replay

ViewerAction viewer_action_of(Button button) {
    static const uint8_t ACTIONS[BUTTON_COUNT] = {
        [KEY_SPACE] = VIEWER_PAUSE,
        [PAD_A] = VIEWER_PAUSE,
        [KEY_DOWN] = VIEWER_SLOWER,
        [PAD_DOWN] = VIEWER_SLOWER,
        [KEY_UP] = VIEWER_FASTER,
        [PAD_UP] = VIEWER_FASTER,
        [KEY_LEFT] = VIEWER_BACK,
        [PAD_LEFT] = VIEWER_BACK,
        [KEY_RIGHT] = VIEWER_FORWARD,
        [PAD_RIGHT] = VIEWER_FORWARD,
        [','] = VIEWER_PREVIOUS_TICK,
        ['.'] = VIEWER_NEXT_TICK,
        [KEY_PAGE_UP] = VIEWER_PREVIOUS_MARK,
        [PAD_LEFT_BUMPER] = VIEWER_PREVIOUS_MARK,
        [KEY_PAGE_DOWN] = VIEWER_NEXT_MARK,
        [PAD_RIGHT_BUMPER] = VIEWER_NEXT_MARK,
        [KEY_ENTER] = VIEWER_TAKE_OVER,
        [PAD_X] = VIEWER_TAKE_OVER,
        [PAD_B] = VIEWER_MENU,
        [MOUSE_RIGHT] = VIEWER_MENU,
    };
    return ACTIONS[button];
}

static void seek(Viewer *viewer, double tick, const Timeline *timeline) {
    viewer->seeking = true;
    viewer->target = fmax(0, fmin(tick, (double)timeline_ticks(timeline)));
}

// Several presses in one frame add up. A run that is over ticks on past the timeline's end.
static double position(const Viewer *viewer, const Run *run) {
    return viewer->seeking ? viewer->target : (double)run->ticks_played;
}

// Going back passes a mark that was jumped to just now, so that it can be repeated while playing.
static double next_mark(const Timeline *timeline, double from, int direction, double lead) {
    double found = direction > 0 ? (double)timeline_ticks(timeline) : 0;
    for (size_t i = 0; i < timeline->marks.count; i++) {
        double tick = (double)timeline->marks.items[i].tick - lead;
        if (direction > 0 && tick > from) return tick;
        if (direction < 0 && tick < from - lead / 2) found = tick;
    }
    return found;
}

void viewer_act(Viewer *viewer, ViewerAction action, const Run *run, const Timeline *timeline) {
    double now = position(viewer, run), rate = run->rules.ticks_per_second;
    switch (action) {
    case VIEWER_PAUSE: viewer->paused = !viewer->paused; break;
    case VIEWER_SLOWER: viewer->speed -= viewer->speed > SLOWEST_SPEED; break;
    case VIEWER_FASTER: viewer->speed += viewer->speed < FASTEST_SPEED; break;
    case VIEWER_BACK:
    case VIEWER_FORWARD:
        seek(viewer, now + (action == VIEWER_BACK ? -1 : 1) * SKIP_SECONDS * rate, timeline);
        viewer->held = action;
        viewer->held_seconds = 0;
        break;
    case VIEWER_PREVIOUS_TICK:
    case VIEWER_NEXT_TICK:
        seek(viewer, now + (action == VIEWER_NEXT_TICK ? 1 : -1), timeline);
        viewer->paused = true;
        break;
    case VIEWER_PREVIOUS_MARK:
    case VIEWER_NEXT_MARK:
        seek(viewer,
             next_mark(timeline, now, action == VIEWER_NEXT_MARK ? 1 : -1, LEAD_SECONDS * rate),
             timeline);
        break;
    case VIEWER_DRAG: viewer->held = action; break;
    default: break;
    }
}

void viewer_release(Viewer *viewer, ViewerAction action) {
    if (viewer->held == action) viewer->held = VIEWER_NOTHING;
}

void viewer_seek_share(Viewer *viewer, double share, const Timeline *timeline) {
    seek(viewer, share * (double)timeline_ticks(timeline), timeline);
}

void viewer_pass_time(Viewer *viewer, double seconds, const Timeline *timeline) {
    if (!viewer_is_winding(viewer)) return;
    viewer->held_seconds += seconds;
    if (viewer->held_seconds < HOLD_SECONDS) return;
    double ticks = seconds / WIND_SECONDS * (double)timeline_ticks(timeline);
    seek(viewer, viewer->target + (viewer->held == VIEWER_BACK ? -ticks : ticks), timeline);
}

bool viewer_take_seek(Viewer *viewer, int64_t *tick) {
    bool seeking = viewer->seeking;
    viewer->seeking = false;
    *tick = llround(viewer->target);
    return seeking;
}

bool viewer_is_stopped(const Viewer *viewer) {
    return viewer->paused || viewer->held;
}

bool viewer_is_winding(const Viewer *viewer) {
    return viewer->held == VIEWER_BACK || viewer->held == VIEWER_FORWARD;
}
