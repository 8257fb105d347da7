// What the menus' items do, whichever key, button or pointer chose them.
#pragma once

#include "game/ui/menu/menu.h"

// Chooses the page's selected item, or with a direction of -1 turns it the other way.
Request menu_activate(Menu *menu, const MenuFacts *facts, const Page *page, int direction);
Request menu_back(Menu *menu, const Page *page);

// Restarts the run, asking first if there is progress to lose. While it asks, this is the answer.
Request menu_restart(Menu *menu, const MenuFacts *facts);

// On the seed screen: a digit, or '\b' to delete one.
Request menu_type(Menu *menu, uint32_t character);
