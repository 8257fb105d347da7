#include "game/ui/widgets/canvas.h"

#include <math.h>

static const float ARC_ERROR = 0.15f; // pixels between an arc and its chords

Canvas canvas_at(Canvas canvas, float x, float y, float zoom) {
    canvas.x += x * canvas.scale;
    canvas.y += y * canvas.scale;
    canvas.scale *= zoom;
    return canvas;
}

void canvas_styled_box(Canvas canvas, Rect rect, BoxStyle style) {
    Canvas from = canvas_at(canvas, rect.left, rect.top, 1);
    Canvas to = canvas_at(canvas, rect.right, rect.bottom, 1);
    style.radius *= canvas.scale;
    style.border *= canvas.scale;
    style.blur *= canvas.scale;
    draw_box(canvas.list, (Rect){from.x, from.y, to.x, to.y}, style);
}

void canvas_box(Canvas canvas, Rect rect, float radius, uint32_t color) {
    canvas_styled_box(canvas, rect, (BoxStyle){color_hex(color), .radius = radius});
}

void canvas_disc(Canvas canvas, float x, float y, float radius, uint32_t color) {
    canvas_box(canvas, rect_around(x, y, radius, radius), radius, color);
}

void canvas_line(Canvas canvas, float x0, float y0, float x1, float y1, float width,
                 uint32_t color) {
    float length = hypotf(x1 - x0, y1 - y0) + width;
    canvas_styled_box(canvas, rect_around((x0 + x1) / 2, (y0 + y1) / 2, length / 2, width / 2),
                      (BoxStyle){color_hex(color), width, .angle = atan2f(y1 - y0, x1 - x0)});
}

void canvas_arc(Canvas canvas, float radius, float from, float to, float width, uint32_t color) {
    int steps = (int)ceilf((to - from) / sqrtf(8 * ARC_ERROR / (radius * canvas.scale)));
    for (int i = 0; i < steps; i++) {
        float start = from + (to - from) * i / steps, end = from + (to - from) * (i + 1) / steps;
        canvas_line(canvas, radius * cosf(start), radius * sinf(start), radius * cosf(end),
                    radius * sinf(end), width, color);
    }
}

FittedText canvas_fit_text(Canvas canvas, const char *text, LabelStyle label_style) {
    return text_fit(text,
                    (TextLimits){label_style.size * canvas.scale, canvas.min_text,
                                 label_style.max_width * canvas.scale, label_style.max_lines});
}

float canvas_text(Canvas canvas, const char *text, float x, float y, LabelStyle label_style) {
    FittedText fitted = canvas_fit_text(canvas, text, label_style);
    if (canvas.high_contrast && label_style.color == MENU_SOFT_INK) label_style.color = UI_INK;
    Canvas pen = canvas_at(canvas, x, y, 1);
    Color outline = color_fade(color_hex(label_style.outline), label_style.outline != 0);
    draw_fitted_text(canvas.list, &fitted, pen.x, pen.y,
                     (TextStyle){0, color_hex(label_style.color), outline, label_style.align});
    return fitted.width / canvas.scale;
}
