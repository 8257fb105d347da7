// Where the replay's bar and its controls are, for drawing and for the pointer alike. Places are in
// units, from the bottom centre of the frame.
#pragma once

#include "engine/draw/list.h"
#include "game/ui/viewer/viewer.h"

enum { VIEWER_CONTROL_COUNT = 7 };

typedef struct {
    ViewerAction action;
    Rect rect;
} ViewerControl;

typedef struct {
    float x, y, scale; // the origin in pixels, and pixels in a unit
    Rect bar;
    Rect heading; // above the bar
    Rect speed, track;
    ViewerControl controls[VIEWER_CONTROL_COUNT];
} ViewerLayout;

// `touch_scale` is as in a DrawList. In a narrow frame the timeline has a row to itself.
ViewerLayout viewer_layout(int width, int height, float touch_scale);

// How much of the foot of the frame is covered, in pixels.
float viewer_height(const ViewerLayout *layout);

// These two take pixels. The control there; and how far along the timeline, from 0 to 1.
ViewerAction viewer_action_at(const ViewerLayout *layout, float x, float y);
float viewer_share_at(const ViewerLayout *layout, float x);
