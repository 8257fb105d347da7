// Turns what the player does with keys, mouse and pads into controls for the run, moves in the
// menus, and requests. A zeroed PlayInput is ready for use.
#pragma once

#include "engine/platform/window.h"
#include "game/input/controls.h"
#include "game/ui/menu/press_guard.h"
#include "game/ui/widgets/menu_pointer.h"

typedef struct {
    Controls controls;
    Habits habits;
    PressGuard guard;
    MenuPointer pointer;
    ViewerAction viewer_button; // that the pointer is pressed on
    bool has_moved;             // the player has rolled or jumped
    bool unfocused;
    bool on_mouse; // it was used last, so its pointer shows
} PlayInput;

// A pad's buttons come as presses and releases too.
Request play_input_event(PlayInput *input, Menu *menu, const MenuFacts *facts, const Window *window,
                         WindowEvent event);
