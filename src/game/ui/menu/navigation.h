// What keys, buttons and the pointer do in the menus.
#pragma once

#include "game/ui/menu/menu.h"

typedef enum { MENU_CUE_NONE, MENU_CUE_MOVE, MENU_CUE_CONFIRM, MENU_CUE_BACK } MenuCue;

typedef struct {
    Command command;
    Setup course; // for COMMAND_PLAY
    MenuCue cue;  // MENU_CUE_NONE if nothing happened
} MenuReply;

// Whether the menu has a use for the button. These uses are fixed, whatever the bindings.
bool menu_wants(const Menu *menu, Button button);

MenuReply menu_press(Menu *menu, const MenuFacts *facts, Button button);
MenuReply menu_type(Menu *menu, uint32_t character);

// `along` is how far the pointer is along the item's slider or choice, from 0 to 1.
MenuReply menu_point(Menu *menu, int item);
MenuReply menu_click(Menu *menu, const MenuFacts *facts, int item, float along);
