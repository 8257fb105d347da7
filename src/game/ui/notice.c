#include "game/ui/notice.h"

#include <math.h>

enum { TEXT_SIZE = 19, MARGIN = 18, HALF_HEIGHT = 18, ERROR_RED = 0x8f1f3d };

void notice_pill(Canvas canvas, const char *text, uint32_t color) {
    float half_width = text_width(text, TEXT_SIZE) / 2 + MARGIN;
    canvas_box(canvas, rect_around(0, 0, half_width, HALF_HEIGHT), HALF_HEIGHT, color);
    canvas_text(canvas, text, 0, 0, (LabelStyle){TEXT_SIZE, UI_CREAM, .align = ALIGN_CENTER});
}

void notice_draw(DrawList *list, const char *text, bool is_error, float bottom) {
    if (!*text) return;
    float width = list->width, height = list->height;
    float usual = fmaxf(0.7f, fminf(width / 630, height / 740));
    float scale = fminf(usual, width / (text_width(text, TEXT_SIZE) + 4 * MARGIN));
    notice_pill((Canvas){list, width / 2, bottom - 23 * usual, .scale = scale}, text,
                is_error ? ERROR_RED : UI_INK);
}
