#include "game/ui/widgets/menu_layout_phone.h"

#include "engine/draw/text_fit.h"
#include "game/ui/widgets/menu_table.h"

#include <math.h>

static const float UNIT = 0.75f; // in CSS pixels

enum {
    ITEM_HEIGHT = 59, // 44 CSS pixels
    SMALL_TEXT = 19,  // MIN_TOUCH_TEXT
    GAP = 5,
    MARGIN = 6,   // around the panel
    PADDING = 12, // inside it
    MAX_COLUMN_WIDTH = 560,
    MIN_CARD_WIDTH = 130,
    MIN_TRIAL_TEXT_WIDTH = 104,
    TITLE_HEIGHT = 50,
    NOTE_HEIGHT = 48, // two lines of small text
    MAX_LINES_BESIDE_HEAD = 6,
    MIN_LOGO_HEIGHT = 70,
    MIN_UPRIGHT_WIDTH = 460,
    MIN_WIDE_WIDTH = 840,
};

static float needed_width(const Item *item) {
    if (item->kind == ITEM_CARD) return MIN_CARD_WIDTH;
    if (item->kind == ITEM_TRIAL)
        return 32 + fmaxf(text_width(item->label, SMALL_TEXT), MIN_TRIAL_TEXT_WIDTH);
    if (item->kind != ITEM_BUTTON) return ITEM_HEIGHT;
    float text = text_width(item->label, SMALL_TEXT) + text_width(item->value, SMALL_TEXT);
    return fmaxf(ITEM_HEIGHT, text + (item->value[0] ? 28 : 16));
}

// The items share the width equally, unless one of them needs more.
static void place_line(MenuLayout *layout, const Page *page, ItemLine line, Rect area) {
    float room = area.right - area.left - GAP * (float)(line.count - 1), total = 0, widest = 0;
    for (int i = line.first; i < line.first + line.count; i++) {
        total += needed_width(&page->items[i]);
        widest = fmaxf(widest, needed_width(&page->items[i]));
    }
    float share = room / (float)line.count;
    for (int i = line.first; i < line.first + line.count; i++) {
        area.right =
            area.left + (widest <= share ? share : needed_width(&page->items[i]) * room / total);
        layout->items[i] = area;
        area.left = area.right + GAP;
    }
}

// As many items from `first` as stand side by side. Only the title has room to break a line.
static ItemLine next_line(const Page *page, int first, float width) {
    ItemLine line = {first, 1};
    width -= needed_width(&page->items[first]);
    for (int i = first + 1; i < page->item_count && page->items[i].beside; i++, line.count++) {
        width -= GAP + needed_width(&page->items[i]);
        if (width < 0 && page->screen == SCREEN_TITLE) break;
    }
    return line;
}

// In one column from `top`. Returns the y below them.
static float place_items(MenuLayout *layout, const Page *page, float x, float width, float top) {
    for (int first = 0; first < page->item_count;) {
        ItemLine line = next_line(page, first, width);
        float height = page->items[first].kind == ITEM_CARD ? MENU_CARD_HEIGHT : ITEM_HEIGHT;
        top += (float)page->items[first].blank_rows * (ITEM_HEIGHT + GAP);
        place_line(layout, page, line, (Rect){x - width / 2, top, x + width / 2, top + height});
        top += height + GAP;
        first += line.count;
    }
    return top;
}

static void move_item(Rect *item, float x, float y) {
    *item = (Rect){item->left + x, item->top + y, item->right + x, item->bottom + y};
}

static Rect take_strip(const MenuLayout *layout, float *y, float height) {
    Rect strip = {-layout->text_width / 2, *y, layout->text_width / 2, *y + height};
    *y += height + GAP;
    return strip;
}

// Returns the y below it.
static float place_head(MenuLayout *layout, const Page *page, float y) {
    layout->title_y = y + TITLE_HEIGHT / 2.0f;
    y += TITLE_HEIGHT;
    layout->subtitle_y = y + NOTE_HEIGHT / 2.0f - 4;
    if (page->subtitle[0]) y += NOTE_HEIGHT - 4;
    if (page->figure_count) layout->figures = take_strip(layout, &y, 76);
    if (page->banner[0]) layout->banner = take_strip(layout, &y, 64);
    if (page->table.row_count)
        layout->table = take_strip(layout, &y, menu_table_height(&page->table, true));
    return y;
}

// Each of these returns the height that it needs.
static float lay_out_title(MenuLayout *layout, const Page *page, float width, float height) {
    layout->text_width = fminf(width - 2 * PADDING, 1.5f * MAX_COLUMN_WIDTH);
    float items = place_items(layout, page, 0, layout->text_width, 0);
    float logo = fminf(height - items - NOTE_HEIGHT, MENU_LOGO_HEIGHT * fminf(1, width / 640));
    logo = fmaxf(logo, MIN_LOGO_HEIGHT);
    float top = fmaxf(0, height - logo - items - NOTE_HEIGHT) * 0.1f;
    layout->logo_zoom = 0.9f * logo / MENU_LOGO_HEIGHT;
    layout->title_y = top + logo * 0.62f;
    place_items(layout, page, 0, layout->text_width, top + logo);
    height = fmaxf(height, logo + items + 30);
    layout->footer_y = height - 18;
    return height;
}

static float lay_out_upright(MenuLayout *layout, const Page *page, float width, float height) {
    float column = layout->text_width = fminf(width - 2 * (MARGIN + PADDING), MAX_COLUMN_WIDTH);
    float plain = place_items(layout, page, 0, column, place_head(layout, page, 0)) + NOTE_HEIGHT;
    layout->crest_y = plain + MENU_CREST_HEIGHT + 70 < height ? MENU_CREST_HEIGHT : 0;
    float top = fmaxf(layout->crest_y, MARGIN);
    float y = place_head(layout, page, top + (layout->crest_y > 0 && page->medal ? 44 : PADDING));
    y = place_items(layout, page, 0, column, y);
    layout->footer_y = y + NOTE_HEIGHT / 2.0f;
    layout->panel = (Rect){-column / 2 - PADDING, top, column / 2 + PADDING, y + NOTE_HEIGHT + GAP};
    return layout->panel.bottom + 2 * MARGIN;
}

// The head stands beside the items, or above them if they need two columns.
static float lay_out_wide(MenuLayout *layout, const Page *page, float width) {
    enum { PITCH = ITEM_HEIGHT + GAP, TOP = MARGIN + PADDING };
    float column = fminf((width - 2 * MARGIN - 3 * PADDING) / 2, MAX_COLUMN_WIDTH);
    float x = (column + PADDING) / 2;
    layout->text_width = column;
    layout->head_x = -x;
    float items = place_items(layout, page, x, column, 0), head = place_head(layout, page, 0);
    float bottom = TOP + fmaxf(items, head) + 28;
    if (items <= MAX_LINES_BESIDE_HEAD * PITCH) {
        place_head(layout, page, TOP + (fmaxf(items, head) - head) / 2);
        place_items(layout, page, x, column, TOP + (fmaxf(items, head) - items) / 2);
    } else {
        float fold = ceilf(items / PITCH / 2) * PITCH, top = TOP + TITLE_HEIGHT;
        place_head(layout, page, TOP - GAP);
        layout->subtitle_x = 2 * x;
        layout->subtitle_y = layout->title_y;
        for (Rect *item = layout->items; item < layout->items + page->item_count; item++)
            move_item(item, item->top < fold ? -2 * x : 0, item->top < fold ? top : top - fold);
        bottom = top + fold + 32;
    }
    layout->footer_y = bottom - 17;
    layout->panel = (Rect){-column - 1.5f * PADDING, MARGIN, column + 1.5f * PADDING, bottom};
    return bottom + MARGIN;
}

// On a screen that is too small even for this, everything shrinks.
MenuLayout menu_layout_phone(const Page *page, int width, int height, float touch_scale) {
    bool is_wide = width > height;
    float scale =
        fminf(UNIT * touch_scale, (float)width / (is_wide ? MIN_WIDE_WIDTH : MIN_UPRIGHT_WIDTH));
    MenuLayout layout = {.x = floorf(width / 2.0f), .item_count = page->item_count, .phone = true};
    float wide = width / scale, tall = height / scale;
    float needed = page->screen == SCREEN_TITLE ? lay_out_title(&layout, page, wide, tall)
                   : is_wide                    ? lay_out_wide(&layout, page, wide)
                                                : lay_out_upright(&layout, page, wide, tall);
    layout.scale = needed > tall ? height / needed : scale;
    layout.y = (height - needed * layout.scale) / 2;
    layout.min_text = MIN_TOUCH_TEXT / UNIT * layout.scale;
    return layout;
}
