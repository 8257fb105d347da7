#include "game/ui/widgets/menu_layout.h"

#include "game/ui/widgets/menu_layout_phone.h"
#include "game/ui/widgets/menu_table.h"

#include <math.h>

enum {
    USUAL_HEIGHT = 740, // of a window, in units; a taller page, or a narrow window, gives less
    MIN_WIDTH = 630,
    SMALL_WINDOW = 480, // pixels; below this a page is as large as will fit
    PANEL_WIDTH = 590,
    PADDING = 30,
    GAP = 9,
    CONTROL_REACH = 18, // to the left of a slider or an arrow
    MAX_TITLE_WIDTH = 820,
    COLUMN_WIDTH = PANEL_WIDTH - 2 * PADDING,
    COLUMN_STEP = COLUMN_WIDTH + 16,
    LOW_WIDTH = 3 * COLUMN_STEP + 40, // of a page in three columns
    LOW_HEIGHT = 326,
};

static float height_of(ItemKind kind) {
    if (kind == ITEM_TRIAL) return 60;
    return kind == ITEM_CARD     ? MENU_CARD_HEIGHT
           : kind == ITEM_RECORD ? 54
           : kind == ITEM_BUTTON ? 46
                                 : 44;
}

// Returns the y below them.
static float place_items(MenuLayout *layout, const Page *page, float width, float y, float gap) {
    for (int first = 0; first < page->item_count;) {
        ItemLine line = page_line(page, first);
        float step = (width + gap) / line.count, height = height_of(page->items[first].kind);
        y += (float)page->items[first].blank_rows * (height_of(ITEM_RECORD) + gap);
        for (int i = 0; i < line.count; i++) {
            float left = -width / 2 + i * step;
            layout->items[first + i] = (Rect){left, y, left + step - gap, y + height};
        }
        y += height + gap;
        first += line.count;
    }
    return y;
}

static Rect take_strip(float *y, float height) {
    Rect strip = {PADDING - PANEL_WIDTH / 2.0f, *y, PANEL_WIDTH / 2.0f - PADDING, *y + height};
    *y += height + 2 * GAP;
    return strip;
}

// Returns the y below it.
static float place_head(MenuLayout *layout, const Page *page) {
    float y = layout->crest_y + (page->medal ? 72 : 46);
    layout->title_y = y;
    layout->subtitle_y = y + 38;
    y += page->subtitle[0] ? 64 : 36;
    if (page->figure_count) layout->figures = take_strip(&y, 76);
    if (page->banner[0]) layout->banner = take_strip(&y, 64);
    return y;
}

static float lay_out_panel(MenuLayout *layout, const Page *page) {
    float top = layout->crest_y = MENU_CREST_HEIGHT;
    float y = place_head(layout, page);
    if (page->table.row_count)
        layout->table = take_strip(&y, menu_table_height(&page->table, false));
    y = place_items(layout, page, COLUMN_WIDTH, y, GAP);
    layout->help_y = layout->footer_y = y + 17;
    layout->panel = (Rect){-PANEL_WIDTH / 2.0f, top, PANEL_WIDTH / 2.0f, y + 44};
    return layout->panel.bottom + 8;
}

// The title's menu keeps to the sky, so that the autopilot can be seen below it.
static MenuLayout lay_out_title(const Page *page, float width, float height) {
    MenuLayout layout = {.x = width / 2, .item_count = page->item_count};
    layout.scale = fminf(width / MIN_WIDTH, height / USUAL_HEIGHT);
    float wide = width / layout.scale, tall = height / layout.scale;
    float top = (tall - USUAL_HEIGHT) * 0.1f;
    layout.title_y = top + MENU_LOGO_HEIGHT * 0.58f;
    place_items(&layout, page, fminf(wide - 40, MAX_TITLE_WIDTH), top + MENU_LOGO_HEIGHT, 13);
    layout.help_y = tall - 62;
    layout.footer_y = tall - 24;
    return layout;
}

// For a window like the original's strip: the head, and then the items in one or two columns.
static MenuLayout lay_out_low(const Page *page, float width, float height) {
    enum { TOP = 18, ROOM = 275 };
    bool title = page->screen == SCREEN_TITLE;
    MenuLayout layout = {.x = floorf(width / 2), .item_count = page->item_count, .crest_y = 66};
    layout.scale = fminf(width / LOW_WIDTH, height / LOW_HEIGHT);
    layout.y = (height - LOW_HEIGHT * layout.scale) / 2;
    place_head(&layout, page);
    float tall = place_items(&layout, page, title ? MAX_TITLE_WIDTH : COLUMN_WIDTH, 0, GAP);
    float fold = tall; // where the second column starts
    for (int i = 0; i < page->item_count && tall > ROOM && !title; i++)
        if (layout.items[i].top < tall / 2 + 28) fold = layout.items[i].top;
    float across = title ? 340 : fold < tall ? 0 : COLUMN_STEP / 2.0f;
    layout.head_x = title ? -440 : across - COLUMN_STEP;
    for (Rect *item = layout.items; item < layout.items + page->item_count; item++) {
        float x = item->top < fold ? across : COLUMN_STEP;
        float y =
            fmaxf(TOP + (ROOM - fmaxf(fold, tall - fold)) / 2, GAP) - (item->top < fold ? 0 : fold);
        *item = (Rect){item->left + x, item->top + y, item->right + x, item->bottom + y};
    }
    float side = COLUMN_STEP / 2.0f + 12 - layout.head_x;
    layout.panel = (Rect){-side, 4, side, LOW_HEIGHT - 10};
    layout.help_y = title && tall > ROOM ? 2 * LOW_HEIGHT : TOP + ROOM + 6;
    layout.footer_y = title ? 2 * LOW_HEIGHT : layout.help_y; // the title has no room for both
    return layout;
}

static MenuLayout lay_out_upright(const Page *page, int width, int height) {
    MenuLayout layout = {.x = floorf(width / 2.0f), .item_count = page->item_count};
    float tall = lay_out_panel(&layout, page);
    float usual = fmaxf(height, SMALL_WINDOW) / USUAL_HEIGHT;
    layout.scale = fminf(fminf((float)width / MIN_WIDTH, usual), height / (tall + 20));
    layout.y = (height - tall * layout.scale) * 0.45f;
    return layout;
}

static MenuLayout lay_out_usual(const Page *page, int width, int height) {
    MenuLayout layout = height < LOW_HEIGHT && width > 3 * height ? lay_out_low(page, width, height)
                        : page->screen == SCREEN_TITLE ? lay_out_title(page, width, height)
                                                       : lay_out_upright(page, width, height);
    layout.text_width = COLUMN_WIDTH + 4;
    layout.logo_zoom = 0.96f;
    return layout;
}

// The usual layout's rows are 44 units high, so a unit has to be a CSS pixel at least.
MenuLayout menu_layout(const Page *page, int width, int height, float touch_scale) {
    MenuLayout layout = lay_out_usual(page, width, height);
    layout.min_text = MIN_TOUCH_TEXT * touch_scale;
    if (layout.scale < touch_scale) layout = menu_layout_phone(page, width, height, touch_scale);
    // The panel's sides are not anti-aliased, so they lie between pixels.
    layout.panel.right = roundf(layout.panel.right * layout.scale) / layout.scale;
    layout.panel.left = -layout.panel.right;
    return layout;
}

Rect menu_control(Rect item) {
    return (Rect){item.right - 250, item.top, item.right - 24, item.bottom};
}

int menu_item_at(const MenuLayout *layout, float x, float y) {
    for (int i = 0; i < layout->item_count; i++) {
        Rect item = layout->items[i];
        float scale = layout->scale;
        if (x >= layout->x + item.left * scale && x < layout->x + item.right * scale &&
            y >= layout->y + item.top * scale && y < layout->y + item.bottom * scale)
            return i;
    }
    return -1;
}

bool menu_is_on_control(const MenuLayout *layout, int item, float x) {
    return (x - layout->x) / layout->scale > menu_control(layout->items[item]).left - CONTROL_REACH;
}

float menu_along(const MenuLayout *layout, int item, float x) {
    Rect control = menu_control(layout->items[item]);
    float along = ((x - layout->x) / layout->scale - control.left) / (control.right - control.left);
    return fmaxf(0, fminf(1, along));
}
