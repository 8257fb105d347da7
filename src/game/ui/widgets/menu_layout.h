// Lays a page out to suit the window, and finds what is under the pointer.
#pragma once

#include "game/ui/widgets/menu_places.h"

// `touch_scale` is as in a DrawList.
MenuLayout menu_layout(const Page *page, int width, int height, float touch_scale);

// The part of a row that holds its slider or its choice.
Rect menu_control(Rect item);

// These take pixels. The item there, or -1; whether that is its control rather than its label; and
// how far along the control, from 0 to 1.
int menu_item_at(const MenuLayout *layout, float x, float y);
bool menu_is_on_control(const MenuLayout *layout, int item, float x);
float menu_along(const MenuLayout *layout, int item, float x);
