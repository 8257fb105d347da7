// The menus on a touch screen where the usual layout would be too small for fingers.
#pragma once

#include "game/ui/widgets/menu_places.h"

// `touch_scale` is as in a DrawList.
MenuLayout menu_layout_phone(const Page *page, int width, int height, float touch_scale);
