#include "game/ui/notice.h"

#include <math.h>

enum { TEXT_SIZE = 19, MARGIN = 18, HALF_HEIGHT = 18, ERROR_RED = 0x8f1f3d };

void notice_pill(Canvas canvas, const char *text, uint32_t color, float max_width) {
    LabelStyle style = {TEXT_SIZE, UI_CREAM, ALIGN_CENTER, max_width,
                        .max_lines = MAX_FITTED_LINES};
    FittedText fitted = canvas_fit_text(canvas, text, style);
    float half_width = fitted.width / canvas.scale / 2 + MARGIN;
    float rise = fitted_text_span(&fitted) / canvas.scale / 2;
    canvas_box(canvas, rect_around(0, -rise, half_width, HALF_HEIGHT + rise), HALF_HEIGHT, color);
    canvas_text(canvas, text, 0, -rise, style);
}

void notice_draw(DrawList *list, const char *text, bool is_error, float bottom) {
    if (!*text) return;
    float width = list->width, min_text = text_min_size(list);
    float scale = fmaxf(fmaxf(0.7f, min_text / TEXT_SIZE), fminf(width / 630, list->height / 740));
    notice_pill((Canvas){list, width / 2, bottom - 23 * scale, scale, .min_text = min_text}, text,
                is_error ? ERROR_RED : UI_INK, fmaxf(width / scale - 3 * MARGIN, 1));
}
