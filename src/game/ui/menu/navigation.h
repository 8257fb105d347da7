// How keys, buttons and the pointer move through the menus and choose their items.
#pragma once

#include "game/ui/menu/actions.h"

// Whether the menu has a use for the button. These uses are fixed, whatever the bindings.
bool menu_wants(const Menu *menu, Button button);

Request menu_press(Menu *menu, const MenuFacts *facts, Button button);
Request menu_point(Menu *menu, int item);

// `along` is how far the pointer is along the item's slider or choice, from 0 to 1.
Request menu_click(Menu *menu, const MenuFacts *facts, int item, float along);
