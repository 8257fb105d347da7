// What each screen of the menus says.
#pragma once

#include "game/ui/menu/menu.h"

Page pages_build(const Menu *menu, const MenuFacts *facts);

// The page of a list that shows. A deletion may have taken the menu's own away.
static inline int pages_list_page(const Menu *menu, int page_count) {
    return menu->list_page < page_count ? menu->list_page : page_count - 1;
}

// The trial at an index of TRIALS, with the assists that are switched on.
Setup pages_trial(const MenuFacts *facts, int index);

// How many trials have earned one.
int pages_trial_medals(const MenuFacts *facts);

// Practice of a stage, from 0, of the journey that is on, or else of an earlier one. False if it
// has not been reached.
bool pages_stage(const MenuFacts *facts, int stage, Setup *setup);

// The parts of pages_build, a file for each group.
void pages_seed(Page *page, const Menu *menu, const MenuFacts *facts);
void pages_records(Page *page, const Menu *menu, const MenuFacts *facts);
void pages_unfinished(Page *page, const Menu *menu, const MenuFacts *facts);
void pages_replays(Page *page, const Menu *menu, const MenuFacts *facts);

void pages_trials(Page *page, const MenuFacts *facts);
void pages_stages(Page *page, const MenuFacts *facts);

// Leaves the table empty if there was no race.
void pages_standings(Table *table, const MenuFacts *facts);

void pages_pause(Page *page, const MenuFacts *facts);
void pages_results(Page *page, const MenuFacts *facts);
void pages_confirm(Page *page, const Menu *menu, const MenuFacts *facts);

void pages_settings(Page *page, const MenuFacts *facts);
void pages_assists(Page *page, const Settings *settings);
void pages_controls(Page *page, const Menu *menu, const MenuFacts *facts);
