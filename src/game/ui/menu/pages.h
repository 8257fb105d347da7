// What each screen of the menus says.
#pragma once

#include "game/ui/menu/menu.h"

Page pages_build(const Menu *menu, const MenuFacts *facts);

// The page of a list that shows. A deletion may have taken the menu's own away.
static inline int pages_list_page(const Menu *menu, int page_count) {
    return menu->list_page < page_count ? menu->list_page : page_count - 1;
}

// The parts of pages_build, a file for each group.
void pages_title(Page *page, const MenuFacts *facts);

void pages_seed(Page *page, const Menu *menu);
void pages_records(Page *page, const Menu *menu, const MenuFacts *facts);
void pages_unfinished(Page *page, const Menu *menu, const MenuFacts *facts);

void pages_pause(Page *page, const MenuFacts *facts);
void pages_results(Page *page, const MenuFacts *facts);
void pages_confirm(Page *page, const Menu *menu, const MenuFacts *facts);

void pages_settings(Page *page, const Settings *settings);
void pages_assists(Page *page, const Settings *settings);
void pages_controls(Page *page, const Menu *menu, const MenuFacts *facts);
