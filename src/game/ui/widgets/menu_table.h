// Draws a page's table.
#pragma once

#include "game/ui/menu/page.h"
#include "game/ui/widgets/canvas.h"

enum { TABLE_CAPTION_HEIGHT = 34, TABLE_ROW_HEIGHT = 26 };

void menu_table_draw(Canvas canvas, const Table *table, Rect rect);
