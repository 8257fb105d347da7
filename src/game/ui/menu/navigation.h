// What keys, buttons and the pointer do in the menus.
#pragma once

#include "game/ui/menu/menu.h"

// Whether the menu has a use for the button. These uses are fixed, whatever the bindings.
bool menu_wants(const Menu *menu, Button button);

Request menu_press(Menu *menu, const MenuFacts *facts, Button button);
// Restarts the run, asking first if there is progress to lose. While it asks, this is the answer.
Request menu_restart(Menu *menu, const MenuFacts *facts);

Request menu_type(Menu *menu, uint32_t character);

// `along` is how far the pointer is along the item's slider or choice, from 0 to 1.
Request menu_point(Menu *menu, int item);
Request menu_click(Menu *menu, const MenuFacts *facts, int item, float along);
