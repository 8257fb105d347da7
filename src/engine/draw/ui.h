// Circles, boxes and fills in plain colours, measured in pixels.
#pragma once

#include "engine/draw/list.h"

typedef struct {
    vec2s at;
    float radius;
    Color color;
} Circle;

typedef struct {
    Color color;
    float radius; // of the corners; half the shorter side or more gives a pill or a circle
    float border; // if not 0, only a line this thick inside the edge
    float blur;   // width of the edge's fade, for shadows and glows
    float angle;  // clockwise about the centre, in radians
} BoxStyle;

// A box or a glyph. They are one shape, so that they share a batch in any order.
typedef struct {
    vec2s at, half_size;
    Color color;
    float radius, border, blur, angle;
    Rect glyph; // in the font's texture, from 0 to 1; empty for a box
    float spread,
        swell; // of a glyph, in pixels: its distance field's reach, and how it is thickened
} UiPiece;

// A rectangle with a linear gradient, in premultiplied colour.
typedef struct {
    Rect rect;
    vec3s color, across, down; // at the top left, and the change for a pixel each way
    float opacity;
} Fill;

extern const Shape CIRCLE_SHAPE, UI_SHAPE, FILL_SHAPE;

void draw_circle(DrawList *list, Circle circle);
void draw_box(DrawList *list, Rect rect, BoxStyle style);

// No anti-aliasing, and several times cheaper than a box over a large area.
void draw_fill(DrawList *list, Rect rect, Color color);

static inline Rect rect_around(float x, float y, float half_width, float half_height) {
    return (Rect){x - half_width, y - half_height, x + half_width, y + half_height};
}
