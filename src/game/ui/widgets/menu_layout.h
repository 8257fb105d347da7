// Where everything on a page goes, for drawing and for the pointer alike. Places are in the menus'
// units, from the top centre of the page.
#pragma once

#include "engine/draw/list.h"
#include "game/ui/menu/page.h"

typedef struct {
    float x, y, scale; // the origin in pixels, and pixels in a unit
    Rect panel;
    float head_x; // what comes before the items is centred here; 0 if it is above them
    Rect banner, figures, table; // empty if the page has none
    float crest_y, title_y, subtitle_y, help_y, footer_y;
    Rect items[MAX_ITEMS];
    int item_count;
} MenuLayout;

MenuLayout menu_layout(const Page *page, int width, int height);

// The part of a row that holds its slider or its choice.
Rect menu_control(Rect item);

// These two take pixels. The item there, or -1; and how far along its control, from 0 to 1.
int menu_item_at(const MenuLayout *layout, float x, float y);
float menu_along(const MenuLayout *layout, int item, float x);
