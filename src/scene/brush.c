#include "scene/brush.h"

#include <math.h>

static const float ARC_ERROR = 0.15f; // pixels between an arc and its chords

Brush brush_at(Brush brush, float x, float y, float zoom) {
    brush.x += x * brush.scale;
    brush.y += y * brush.scale;
    brush.scale *= zoom;
    return brush;
}

void brush_styled_box(Brush brush, Rect rect, BoxStyle style) {
    Brush from = brush_at(brush, rect.left, rect.top, 1);
    Brush to = brush_at(brush, rect.right, rect.bottom, 1);
    style.radius *= brush.scale;
    style.border *= brush.scale;
    style.blur *= brush.scale;
    draw_box(brush.list, (Rect){from.x, from.y, to.x, to.y}, style);
}

void brush_box(Brush brush, Rect rect, float radius, uint32_t color) {
    brush_styled_box(brush, rect, (BoxStyle){color_hex(color), .radius = radius});
}

void brush_disc(Brush brush, float x, float y, float radius, uint32_t color) {
    brush_box(brush, rect_around(x, y, radius, radius), radius, color);
}

void brush_line(Brush brush, float x0, float y0, float x1, float y1, float width, uint32_t color) {
    float length = hypotf(x1 - x0, y1 - y0) + width;
    brush_styled_box(brush, rect_around((x0 + x1) / 2, (y0 + y1) / 2, length / 2, width / 2),
                     (BoxStyle){color_hex(color), width, .angle = atan2f(y1 - y0, x1 - x0)});
}

void brush_arc(Brush brush, float radius, float from, float to, float width, uint32_t color) {
    int steps = (int)ceilf((to - from) / sqrtf(8 * ARC_ERROR / (radius * brush.scale)));
    for (int i = 0; i < steps; i++) {
        float start = from + (to - from) * i / steps, end = from + (to - from) * (i + 1) / steps;
        brush_line(brush, radius * cosf(start), radius * sinf(start), radius * cosf(end),
                   radius * sinf(end), width, color);
    }
}

float brush_text(Brush brush, const char *text, float x, float y, Lettering lettering) {
    float size = lettering.size, width = text_width(text, size);
    if (lettering.width_most > 0 && width > lettering.width_most)
        size *= lettering.width_most / width;
    if (brush.high_contrast && lettering.color == MENU_SOFT_INK) lettering.color = UI_INK;
    Brush pen = brush_at(brush, x, y, size);
    Color outline = color_fade(color_hex(lettering.outline), lettering.outline != 0);
    draw_text(brush.list, text, pen.x, pen.y,
              (TextStyle){pen.scale, color_hex(lettering.color), outline, lettering.align});
    return text_width(text, size);
}
