#include "engine/draw/ui.h"

const Shape CIRCLE_SHAPE = {"engine/circle.glsl", PARAMS(Circle, at, radius, color), .small = true};

const Shape UI_SHAPE = {
    "engine/ui.glsl",
    PARAMS(UiPiece, at, half_size, color, radius, border, blur, angle, glyph, spread, swell),
    .small = true};

const Shape FILL_SHAPE = {.params = PARAMS(Fill, rect, color, across, down, opacity),
                          .vertex = {"engine/fill.vert"},
                          .fragment = {"engine/fill.frag"}};

void draw_circle(DrawList *list, Circle circle) {
    Circle *place = draw_shapes(list, &CIRCLE_SHAPE, 1, 1);
    if (place) *place = circle;
}

void draw_box(DrawList *list, Rect rect, BoxStyle style) {
    UiPiece *box = draw_shapes(list, &UI_SHAPE, 1, 1);
    if (!box) return;
    *box = (UiPiece){{{(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2}},
                     {{(rect.right - rect.left) / 2, (rect.bottom - rect.top) / 2}},
                     style.color,
                     style.radius,
                     style.border,
                     style.blur,
                     style.angle};
}

void draw_fill(DrawList *list, Rect rect, Color color) {
    Fill *fill = draw_shapes(list, &FILL_SHAPE, 1, 1);
    float opacity = color.a / 255.0f, unit = opacity / 255;
    if (fill)
        *fill =
            (Fill){rect, {{color.r * unit, color.g * unit, color.b * unit}}, .opacity = opacity};
}
