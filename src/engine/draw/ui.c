#include "engine/draw/ui.h"

void draw_box(DrawList *list, Rect rect, BoxStyle style) {
    draw_instance(list, SHAPE_UI, 1,
                  (Instance){.place = {rect.left, rect.top, rect.right, rect.bottom},
                             .form = {style.radius, style.border, style.blur, style.angle},
                             .color = style.color,
                             .style = {UI_BOX}});
}

void draw_fill(DrawList *list, Rect rect, Color color) {
    draw_instance(
        list, SHAPE_FILL, 1,
        (Instance){.place = {rect.left, rect.top, rect.right, rect.bottom}, .color = color});
}
