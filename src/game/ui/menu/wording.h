// Phrases that several menus and messages share.
#pragma once

#include "game/ui/menu/menu.h"

typedef struct {
    char text[80];
} Words;

Words wording_capitalised(const char *word);

// "Journey, seed 42", with any assists.
Words wording_course(Setup setup);

// "slower, no deaths", or "".
const char *wording_assists(Setup setup);

// "4:07"
Words wording_time(Setup setup, int64_t ticks);

// "stage 3", "240 m" or "life 2"
Words wording_progress(const Run *run);

// "No record: not today's Daily", or "" for FORFEIT_NONE.
const char *wording_forfeit(Forfeit forfeit);

// As printed on the player's keyboard, where the font can show that.
Words wording_button(const MenuFacts *facts, Button button);
