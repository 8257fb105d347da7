// The menus' state and what the player can do to it. A zeroed Menu is closed.
#pragma once

#include "game/save/records.h"
#include "game/save/settings.h"
#include "game/ui/menu/page.h"

enum { MAX_MENU_DEPTH = 4, MAX_SEED_DIGITS = 20, RECORDS_SHOWN = 6 };

typedef struct {
    struct {
        Screen screen;
        int selected;
    } trail[MAX_MENU_DEPTH]; // the screens that Back returns through
    int depth;
    Mode mode; // on the records and seed screens
    char seed[MAX_SEED_DIGITS + 1];
    Intent listening; // waits for its new button
} Menu;

// What the menus show. They change nothing but the settings.
typedef struct {
    Settings *settings;
    const Records *records;
    const Run *run;
    bool watching; // a replay or the autopilot has the controls
    bool rewound;
    bool new_best;
    bool on_pad; // the last press was on a gamepad
    uint64_t daily_seed, chance;
    const char *(*key_label)(Button key); // by the player's layout; NULL if it has none
} MenuFacts;

typedef enum { MENU_CUE_NONE, MENU_CUE_MOVE, MENU_CUE_CONFIRM, MENU_CUE_BACK } MenuCue;

typedef struct {
    Command command;
    Setup course; // for COMMAND_PLAY
    MenuCue cue;  // MENU_CUE_NONE if nothing happened
} MenuReply;

Screen menu_screen(const Menu *menu);
int menu_selected(const Menu *menu);

// Replaces whatever is open; SCREEN_NONE closes the menus.
void menu_show(Menu *menu, Screen screen);

// Opens a screen on top of the current one.
void menu_open(Menu *menu, Screen screen);

// Whether the menu has a use for the button. These uses are fixed, whatever the bindings.
bool menu_wants(const Menu *menu, Button button);

MenuReply menu_press(Menu *menu, const MenuFacts *facts, Button button);
MenuReply menu_type(Menu *menu, uint32_t character);

// `along` is how far the pointer is along the item's slider or choice, from 0 to 1.
MenuReply menu_point(Menu *menu, int item);
MenuReply menu_click(Menu *menu, const MenuFacts *facts, int item, float along);

// Opens the seed screen on the course in `text`: a number, or what "Copy seed" gives.
bool menu_paste(Menu *menu, const char *text);

// The course with the assists that are switched on.
Setup menu_course(const Settings *settings, Mode mode, uint64_t seed);

// A course of the mode that is new, or today's. Its seed is short enough to tell a friend.
Setup menu_new_course(const MenuFacts *facts, Mode mode);
