// The menus' buttons, sliders and other rows.
#pragma once

#include "play/page.h"
#include "scene/brush.h"

// `floating` items stand on the game's picture rather than on a panel.
void menu_item_draw(Brush brush, const Item *item, Rect rect, bool selected, bool floating);
