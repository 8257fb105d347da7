// Draws a page's table.
#pragma once

#include "game/ui/menu/page.h"
#include "game/ui/widgets/canvas.h"

// A narrow table is turned, with a column for each runner.
float menu_table_height(const Table *table, bool narrow);
void menu_table_draw(Canvas canvas, const Table *table, Rect rect, bool narrow);
