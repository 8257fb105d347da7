// Boxes and fills in plain colours. Boxes and text share a batch, in any order.
#pragma once

#include "engine/draw/list.h"

// The kinds of instance in shaders/ui.vert.
enum { UI_BOX, UI_GLYPH };

typedef struct {
    Color color;
    float radius; // of the corners; half the shorter side or more gives a pill or a circle
    float border; // if not 0, only a line this thick inside the edge
    float blur;   // width of the edge's fade, for shadows and glows
    float angle;  // clockwise about the centre, in radians
} BoxStyle;

void draw_box(DrawList *list, Rect rect, BoxStyle style);

// No anti-aliasing, and several times cheaper than a box over a large area.
void draw_fill(DrawList *list, Rect rect, Color color);

static inline Rect rect_around(float x, float y, float half_width, float half_height) {
    return (Rect){x - half_width, y - half_height, x + half_width, y + half_height};
}
