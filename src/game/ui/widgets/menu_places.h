// Where everything on a page goes, for drawing and for the pointer alike. Places are in the menus'
// units, from the top centre of the page.
#pragma once

#include "engine/draw/list.h"
#include "game/ui/menu/page.h"

enum { MENU_CARD_HEIGHT = 138, MENU_LOGO_HEIGHT = 200, MENU_CREST_HEIGHT = 84 };

typedef struct {
    float x, y, scale; // the origin in pixels, and pixels in a unit
    Rect panel;
    float head_x; // what comes before the items is centred here; 0 if it is above them
    Rect banner, figures, table; // empty if the page has none
    float text_width;            // of the head
    float subtitle_x;            // from head_x
    float logo_zoom;
    bool phone;
    float min_text; // in pixels
    float crest_y;  // 0 if there is no room for it
    float title_y, subtitle_y, help_y, footer_y;
    Rect items[MAX_ITEMS];
    int item_count;
} MenuLayout;
