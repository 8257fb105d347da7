#include "game/ui/viewer/viewer_layout.h"

#include <math.h>

enum {
    USUAL_HEIGHT = 740,  // of a frame, in units
    MIN_WIDTH = 360,     // a small phone's shorter side, so that a unit can be a CSS pixel
    BUTTONS_WIDTH = 350, // at their narrowest
    ONE_ROW_WIDTH = 700,
    MAX_WIDTH = 1100,
    MARGIN = 5,
    ROW = 50,
    HEADING = 32,
    TRACK_INSET = 16,
};

// The next `width` of a row, from its left end, or from its right if that is negative.
static Rect take(Rect *row, float width) {
    Rect part = *row;
    if (width > 0)
        part.right = row->left += width;
    else
        part.left = row->right += width;
    return part;
}

ViewerLayout viewer_layout(int width, int height, float touch_scale) {
    float wanted = fmaxf((float)height / USUAL_HEIGHT, fmaxf(touch_scale, 0.6f));
    ViewerLayout layout = {floorf(width / 2.0f), height, fminf(wanted, (float)width / MIN_WIDTH)};
    float half = fminf(width / layout.scale, MAX_WIDTH) / 2 - MARGIN;
    bool one_row = 2 * half >= ONE_ROW_WIDTH;
    Rect row = {-half, -MARGIN - ROW, half, -MARGIN};
    Rect bar = layout.bar = (Rect){-half, one_row ? row.top : row.top - ROW, half, -MARGIN};
    layout.heading = (Rect){-half, bar.top - 4 - HEADING, half, bar.top - 4};
    float stretch = fminf(2 * half / BUTTONS_WIDTH, 1.17f);
    ViewerControl *control = layout.controls;
    *control++ = (ViewerControl){VIEWER_PAUSE, take(&row, 46 * stretch)};
    *control++ = (ViewerControl){VIEWER_SLOWER, take(&row, 44 * stretch)};
    layout.speed = take(&row, 38 * stretch);
    *control++ = (ViewerControl){VIEWER_FASTER, take(&row, 44 * stretch)};
    *control++ = (ViewerControl){VIEWER_MENU, take(&row, -52 * stretch)};
    *control++ = (ViewerControl){VIEWER_TAKE_OVER, take(&row, -80 * stretch)};
    *control++ = (ViewerControl){VIEWER_SWITCH_VIEW, take(&row, -46 * stretch)};
    if (!one_row) row = (Rect){-half, bar.top, half, row.top};
    *control = (ViewerControl){VIEWER_DRAG, row};
    layout.track = (Rect){row.left + TRACK_INSET, row.top, row.right - TRACK_INSET, row.bottom};
    return layout;
}

float viewer_height(const ViewerLayout *layout) {
    return -layout->heading.top * layout->scale;
}

ViewerAction viewer_action_at(const ViewerLayout *layout, float x, float y) {
    x = (x - layout->x) / layout->scale;
    y = (y - layout->y) / layout->scale;
    for (int i = 0; i < VIEWER_CONTROL_COUNT; i++) {
        Rect rect = layout->controls[i].rect;
        if (x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom)
            return layout->controls[i].action;
    }
    return y < layout->bar.top ? VIEWER_PAUSE : VIEWER_NOTHING; // the picture, as in a video
}

float viewer_share_at(const ViewerLayout *layout, float x) {
    Rect track = layout->track;
    float share = ((x - layout->x) / layout->scale - track.left) / (track.right - track.left);
    return fmaxf(0, fminf(1, share));
}
