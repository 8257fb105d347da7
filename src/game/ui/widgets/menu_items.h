// The menus' buttons, sliders and other rows.
#pragma once

#include "game/ui/menu/page.h"
#include "game/ui/widgets/canvas.h"

// `floating` items stand on the game's picture rather than on a panel.
void menu_item_draw(Canvas canvas, const Item *item, Rect rect, bool selected, bool floating);
