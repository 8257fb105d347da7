#include "game/ui/widgets/menu_table.h"

#include <math.h>

enum { NAME_WIDTH = 126, MAX_COLUMN_WIDTH = 90, TEXT_SIZE = 16, HEADING_SIZE = 13 };
enum { CAPTION_HEIGHT = 34, LINE_HEIGHT = 26, NARROW_LINE_HEIGHT = 22, HEADINGS_WIDTH = 76 };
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

// The origin is the top left of the table.
static void draw_as_column(Canvas canvas, const Table *table, int index, float width) {
    const TableRow *row = &table->rows[index];
    float step = (width - HEADINGS_WIDTH) / (float)(table->row_count - 1);
    float x = index ? HEADINGS_WIDTH + ((float)index - 0.5f) * step : 0, half = step / 2 - 2;
    float bottom = NARROW_LINE_HEIGHT * (float)(table->column_count + 1);
    LabelStyle style = {TEXT_SIZE, UI_INK, ALIGN_CENTER, 2 * half};
    if (index == 0)
        style = (LabelStyle){HEADING_SIZE, MENU_SOFT_INK};
    else if (row->rival < 0)
        canvas_box(canvas, (Rect){x - half, 0, x + half, bottom}, 8, MENU_COIN);
    else
        canvas_box(canvas, (Rect){x - half, 0, x + half, NARROW_LINE_HEIGHT}, 8,
                   UI_GHOSTS[row->rival]);
    for (int i = 0; i <= table->column_count; i++)
        canvas_text(canvas, i ? row->cells[i - 1] : row->name, x,
                    ((float)i + 0.5f) * NARROW_LINE_HEIGHT, style);
}

float menu_table_height(const Table *table, bool narrow) {
    return (float)(CAPTION_HEIGHT + (narrow ? NARROW_LINE_HEIGHT * (table->column_count + 1)
                                            : LINE_HEIGHT * table->row_count));
}

void menu_table_draw(Canvas canvas, const Table *table, Rect rect, bool narrow) {
    float width = rect.right - rect.left;
    canvas_text(canvas, table->caption, 0, rect.top + CAPTION_HEIGHT / 2.0f - 4,
                (LabelStyle){26, MENU_VIOLET, ALIGN_CENTER, .max_width = width});
    canvas = canvas_at(canvas, rect.left, rect.top + CAPTION_HEIGHT, 1);
    for (int i = 0; i < table->row_count; i++) {
        if (narrow)
            draw_as_column(canvas, table, i, width);
        else
            draw_row(canvas_at(canvas, 0, ((float)i + 0.5f) * LINE_HEIGHT, 1), table, i, width);
    }
}
