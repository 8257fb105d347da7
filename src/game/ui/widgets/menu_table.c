#include "game/ui/widgets/menu_table.h"

#include <math.h>

enum { NAME_WIDTH = 132, MAX_COLUMN_WIDTH = 90, TEXT_SIZE = 16, HEADING_SIZE = 14 };

static void draw_row(Canvas canvas, const Table *table, int index, float width) {
    const TableRow *row = &table->rows[index];
    float step = fminf(MAX_COLUMN_WIDTH, (width - NAME_WIDTH - 8) / (float)table->column_count);
    float left = width - 8 - step * (float)table->column_count;
    LabelStyle style = {TEXT_SIZE, UI_INK, .max_width = left - 26};
    if (index == 0) {
        style = (LabelStyle){HEADING_SIZE, MENU_SOFT_INK};
    } else if (row->rival < 0) {
        canvas_box(canvas, (Rect){0, -12, width, 12}, 8, MENU_COIN);
    } else {
        canvas_disc(canvas, 12, 0, 6.5f, UI_INK);
        canvas_disc(canvas, 12, 0, 5, UI_GHOSTS[row->rival]);
    }
    canvas_text(canvas, row->name, 24, 0, style);
    style.align = ALIGN_RIGHT;
    style.max_width = step - 6;
    for (int i = 0; i < table->column_count; i++)
        canvas_text(canvas, row->cells[i], left + step * (float)(i + 1), 0, style);
}

void menu_table_draw(Canvas canvas, const Table *table, Rect rect) {
    float width = rect.right - rect.left;
    canvas_text(canvas, table->caption, 0, rect.top + TABLE_CAPTION_HEIGHT / 2.0f - 4,
                (LabelStyle){26, MENU_VIOLET, ALIGN_CENTER, .max_width = width});
    for (int i = 0; i < table->row_count; i++)
        draw_row(canvas_at(canvas, rect.left,
                           rect.top + TABLE_CAPTION_HEIGHT + (i + 0.5f) * TABLE_ROW_HEIGHT, 1),
                 table, i, width);
}
