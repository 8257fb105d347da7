// What each screen of the menus says.
#pragma once

#include "game/ui/menu/menu.h"

Page pages_build(const Menu *menu, const MenuFacts *facts);

// The parts of pages_build, a file for each group.
void pages_title(Page *page, const MenuFacts *facts);
void pages_seed(Page *page, const Menu *menu);
void pages_records(Page *page, const Menu *menu, const MenuFacts *facts);

void pages_pause(Page *page, const MenuFacts *facts);
void pages_results(Page *page, const MenuFacts *facts);

void pages_settings(Page *page, const Settings *settings);
void pages_assists(Page *page, const Settings *settings);
void pages_controls(Page *page, const Menu *menu, const MenuFacts *facts);
