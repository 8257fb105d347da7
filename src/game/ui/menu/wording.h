// Phrases that several menus and messages share.
#pragma once

#include "game/ui/menu/menu.h"

typedef struct {
    char text[128];
} Wording;

Wording wording_capitalised(const char *word);

// "Journey, seed 42", "Stage 2, seed 42" or a course's name; the second adds any assists.
Wording wording_place(Setup setup);
Wording wording_course(Setup setup);

// Cut short with "...", so that a course's name can share a button.
Wording wording_shortened(Wording words);

// "slower, no deaths", or "".
const char *wording_assists(Setup setup);

// "4:07", "4:07.25", and whichever of those suits the course.
Wording wording_clock(Setup setup, int64_t ticks);
Wording wording_exact_time(Setup setup, int64_t ticks);
Wording wording_time(Setup setup, int64_t ticks);

// "stage 3", "240 m", "60%" or "life 2"
Wording wording_progress(const Run *run);

// "No record: not today's Daily", or "" for FORFEIT_NONE.
const char *wording_forfeit(Forfeit forfeit);

// As printed on the player's keyboard, where the font can show that.
Wording wording_button(const MenuFacts *facts, Button button);

// The intent's first changeable key, or its button if a pad is in use; else its fixed key, or "".
Wording wording_bound(const MenuFacts *facts, Intent intent);

// The key, button or touch with which the player rolls or jumps.
Wording wording_control(const MenuFacts *facts, Intent intent);

// How to roll and jump, with whatever the player is using.
Wording wording_how_to_play(const MenuFacts *facts);
