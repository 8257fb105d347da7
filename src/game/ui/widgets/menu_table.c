#include "game/ui/widgets/menu_table.h"

#include <math.h>

enum { NAME_WIDTH = 126, MAX_COLUMN_WIDTH = 90, TEXT_SIZE = 16, HEADING_SIZE = 13 };
enum { TIME_EXTRA = 16 }; // the last column but one is wider, for its minutes

static void draw_row(Canvas canvas, const Table *table, int index, float width) {
    const TableRow *row = &table->rows[index];
    float step =
        fminf(MAX_COLUMN_WIDTH, (width - NAME_WIDTH - TIME_EXTRA - 8) / (float)table->column_count);
    float left = width - 8 - TIME_EXTRA - step * (float)table->column_count;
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
    for (int i = 0; i < table->column_count; i++) {
        float column = step + (i == table->column_count - 2 ? TIME_EXTRA : 0);
        style.max_width = column - 8;
        left += column;
        canvas_text(canvas, row->cells[i], left, 0, style);
    }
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
