// What a mouse or a finger does to a page. An item acts when it is pressed and then let go, so
// sliding off it calls the press off. A zeroed MenuPointer is not pressed.
#pragma once

#include "game/ui/menu/menu.h"
#include "game/ui/widgets/menu_layout.h"

typedef enum { POINTER_MOVE, POINTER_DOWN, POINTER_UP } PointerPhase;

typedef struct {
    PointerPhase phase;
    float x, y; // in pixels
} PointerEvent;

typedef struct {
    Screen screen; // that it was pressed on; SCREEN_NONE while it is up
    int item;      // or -1
    bool dragging; // a slider
} MenuPointer;

Request menu_pointer_take(MenuPointer *pointer, Menu *menu, const MenuFacts *facts,
                          const MenuLayout *layout, PointerEvent event);
