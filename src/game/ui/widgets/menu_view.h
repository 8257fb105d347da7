// Draws a page of the menus over the game. A MenuView remembers only what its animations need;
// a zeroed one is ready for use.
#pragma once

#include "game/ui/menu/page.h"
#include "game/ui/widgets/menu_art.h"
#include "game/view/common/frame_input.h"

typedef struct {
    Screen screen;
    int selected;
    double opened, moved; // when the screen and the selection last changed
    Gaze gaze, gaze_before;
} MenuView;

// `now` is in seconds. True while something is still moving, so that it needs another frame.
bool menu_view_draw(MenuView *view, DrawList *list, const Page *page, Style style, double now);
