#include "game/ui/hud/hud_canvas.h"

#include <math.h>

enum { LEGIBLE_HEIGHT = 270 }; // in a frame lower than this, the lettering stops shrinking
enum { MIN_TEXT_PIXELS = 11 };

float hud_unit(const DrawList *list) {
    float height = fmaxf(list->height, fminf(2 * list->height, LEGIBLE_HEIGHT));
    return fminf(height, list->width * 1.1f) / 100;
}

float hud_text_size(const HudCanvas *canvas, float size) {
    return fmaxf(size * canvas->unit, fmaxf(MIN_TEXT_PIXELS, text_min_size(canvas->list)));
}

void hud_label(const HudCanvas *canvas, const char *text, float x, float y, float size, Align align,
               Color color) {
    Color outline = color_fade(color_hex(UI_INK), color.a / 255.0f * color.a / 255.0f);
    size = fmaxf(size * canvas->unit, text_min_size(canvas->list));
    draw_text(canvas->list, text, x, y, (TextStyle){size, color, outline, align});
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
    const float margins = 1.5f; // in ems
    float min_size = text_min_size(canvas->list);
    float size =
        fminf(hud_text_size(canvas, style.size), style.max_width / (text_width(text, 1) + margins));
    float room = min_size > size ? style.max_width - margins * min_size : 0;
    FittedText fitted = text_fit(text, (TextLimits){size, min_size, room, MAX_FITTED_LINES});
    float half = (fitted.width + margins * fitted.size) / 2, rise = fitted_text_span(&fitted) / 2;
    x += style.align == ALIGN_LEFT ? half : style.align == ALIGN_RIGHT ? -half : 0;
    Rect plate = rect_around(x, y - rise, half, 0.85f * fitted.size + rise);
    draw_box(
        canvas->list, plate,
        (BoxStyle){color_fade(color_hex(UI_INK), 0.88f * style.opacity), .radius = fitted.size});
    draw_fitted_text(canvas->list, &fitted, x, y - rise,
                     (TextStyle){.color = color_fade(color_hex(UI_CREAM), style.opacity),
                                 .align = ALIGN_CENTER});
    return plate;
}
