#include "game/ui/hud/hud_canvas.h"

#include <math.h>

enum { LEGIBLE_HEIGHT = 270 }; // in a frame lower than this, the lettering stops shrinking
enum { MIN_TEXT_PIXELS = 11 };

float hud_unit(const DrawList *list) {
    float height = fmaxf(list->height, fminf(2 * list->height, LEGIBLE_HEIGHT));
    return fminf(height, list->width * 1.1f) / 100;
}

void hud_label(const HudCanvas *canvas, const char *text, float x, float y, float size, Align align,
               Color color) {
    Color outline = color_fade(color_hex(UI_INK), color.a / 255.0f * color.a / 255.0f);
    draw_text(canvas->list, text, x, y, (TextStyle){size * canvas->unit, color, outline, align});
}

void hud_pill(const HudCanvas *canvas, Rect rect, Color color) {
    draw_box(canvas->list, rect, (BoxStyle){color, .radius = 100 * canvas->unit});
}

void hud_disc(const HudCanvas *canvas, float x, float y, float radius, Color color) {
    float outer = (radius + 0.35f) * canvas->unit, inner = radius * canvas->unit;
    hud_pill(canvas, rect_around(x, y, outer, outer), color_hex(UI_INK));
    hud_pill(canvas, rect_around(x, y, inner, inner), color);
}

Rect hud_plate(const HudCanvas *canvas, const char *text, float x, float y, PlateStyle style) {
    float size = fmaxf(style.size * canvas->unit, MIN_TEXT_PIXELS);
    float ems = text_width(text, 1) + 1.5f;
    size = fminf(size, style.max_width / ems);
    float half = size * ems / 2;
    x += style.align == ALIGN_LEFT ? half : style.align == ALIGN_RIGHT ? -half : 0;
    Rect plate = rect_around(x, y, half, 0.85f * size);
    hud_pill(canvas, plate, color_fade(color_hex(UI_INK), 0.88f * style.opacity));
    draw_text(
        canvas->list, text, x, y,
        (TextStyle){size, color_fade(color_hex(UI_CREAM), style.opacity), .align = ALIGN_CENTER});
    return plate;
}
