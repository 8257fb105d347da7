#include "scene/menu_items.h"

#include "scene/menu_art.h"
#include "scene/menu_layout.h"

#include <math.h>
#include <string.h>

enum { LABEL_SIZE = 22, INSET = 22, CARD_GLOW = 0xfff1bd, SWITCH_ON = 0x35a552 };

static float middle_x(Rect rect) {
    return (rect.left + rect.right) / 2;
}

static float middle_y(Rect rect) {
    return (rect.top + rect.bottom) / 2;
}

static Rect grown(Rect rect, float by) {
    return (Rect){rect.left - by, rect.top - by, rect.right + by, rect.bottom + by};
}

// The selected item has a heavy outline as well as its colour.
static void plate(Brush brush, const Item *item, Rect rect, bool selected, bool floating) {
    float radius = item->kind == ITEM_CARD ? 26 : item->kind == ITEM_BUTTON ? 23 : 16;
    uint32_t face = floating ? UI_CREAM : MENU_LILAC;
    if (selected) face = item->kind == ITEM_CARD && !brush.high_contrast ? CARD_GLOW : MENU_COIN;
    float outline = selected ? 3 : brush.high_contrast ? 1 : 0;
    Rect under = grown(rect, outline);
    if (item->kind == ITEM_BUTTON || item->kind == ITEM_CARD) under.bottom += floating ? 4 : 2.5f;
    if (outline == 0) under.top = fmaxf(under.top, under.bottom - 2 * radius); // the rest is hidden
    uint32_t edge = outline > 0 ? UI_INK : floating ? MENU_SHADE : MENU_DEEP_LILAC;
    if (under.bottom > rect.bottom) brush_box(brush, under, radius + outline, edge);
    brush_box(brush, rect, radius, face);
}

static void card(Brush brush, const Item *item, Rect rect) {
    float x = middle_x(rect), room = rect.right - rect.left - 20;
    bool has_best = item->value[0];
    art_mode(brush_at(brush, x, rect.top + (has_best ? 43 : 50), 1), item->argument);
    brush_text(brush, item->label, x, rect.top + (has_best ? 94 : 107),
               (Lettering){27, UI_INK, ALIGN_CENTER, .width_most = room});
    brush_text(brush, item->value, x, rect.top + 121,
               (Lettering){16, MENU_SOFT_INK, ALIGN_CENTER, .width_most = room});
    art_medal(brush_at(brush, rect.right - 14, rect.top + 12, 0.62f), item->medal);
}

static void slider(Brush brush, const Item *item, Rect control) {
    float y = middle_y(control),
          knob = control.left + item->amount * (control.right - control.left);
    brush_text(brush, item->value, control.left - 22, y,
               (Lettering){19, MENU_SOFT_INK, .align = ALIGN_RIGHT});
    brush_line(brush, control.left, y, control.right, y, 10, MENU_WHITE);
    brush_line(brush, control.left, y, knob, y, 10, MENU_VIOLET);
    brush_disc(brush, knob, y, 12, UI_INK);
    brush_disc(brush, knob, y, 9, MENU_WHITE);
}

static void toggle(Brush brush, bool on, Rect control) {
    float y = middle_y(control), right = control.right - 4, left = right - 26;
    brush_text(brush, on ? "On" : "Off", left - 26, y,
               (Lettering){19, MENU_SOFT_INK, .align = ALIGN_RIGHT});
    brush_line(brush, left, y, right, y, 28, on ? SWITCH_ON : 0x9c92b8);
    brush_disc(brush, on ? right : left, y, 10.5f, MENU_WHITE);
}

static void choice(Brush brush, const Item *item, Rect control) {
    float y = middle_y(control);
    brush_text(brush, item->value, middle_x(control), y,
               (Lettering){LABEL_SIZE, UI_INK, .align = ALIGN_CENTER});
    for (int side = -1; side <= 1; side += 2) {
        float tip = side < 0 ? control.left : control.right;
        brush_line(brush, tip, y, tip - side * 8, y - 8, 4.5f, MENU_VIOLET);
        brush_line(brush, tip, y, tip - side * 8, y + 8, 4.5f, MENU_VIOLET);
    }
}

// Returns how far they reach to the right of the origin. Draws nothing without a list.
static float keycaps(Brush brush, const char *labels) {
    enum { SIZE = 16, MARGIN = 10, SPACING = 6 };
    float x = 0;
    while (*labels) {
        char label[sizeof(Item){0}.value];
        size_t length = strcspn(labels, "\t");
        PRINT_TO(label, "%.*s", (int)length, labels);
        labels += length + (labels[length] == '\t');
        float width = text_width(label, SIZE) + 2 * MARGIN;
        if (brush.list) {
            float radius = strncmp(label, "Pad ", 4) == 0 ? 14 : 7;
            brush_box(brush, (Rect){x, -13, x + width, 15.5f}, radius, 0xa99cd0);
            brush_box(brush, (Rect){x, -15, x + width, 12.5f}, radius, MENU_WHITE);
            brush_text(brush, label, x + MARGIN, -1, (Lettering){SIZE, .color = UI_INK});
        }
        x += width + (*labels ? SPACING : 0);
    }
    return x;
}

static void binding(Brush brush, const Item *item, Rect rect) {
    const float room = 350, right = rect.right - 14;
    if (item->amount > 0 || !item->value[0]) {
        brush_text(brush, item->value[0] ? item->value : "None", right - 8, middle_y(rect),
                   (Lettering){20, UI_INK, .align = ALIGN_RIGHT});
        return;
    }
    float width = keycaps((Brush){0}, item->value), zoom = width > room ? room / width : 1;
    keycaps(brush_at(brush, right - width * zoom, middle_y(rect), zoom), item->value);
}

static void record(Brush brush, const Item *item, Rect rect) {
    float y = middle_y(rect), right = rect.right - INSET;
    if (!item->medal) brush_disc(brush, rect.left + 32, y, 6, MENU_DEEP_LILAC);
    art_medal(brush_at(brush, rect.left + 32, y, 0.62f), item->medal);
    brush_text(brush, item->label, rect.left + 64, y, (Lettering){30, UI_INK, .width_most = 90});
    brush_text(brush, item->value, right, y - 10,
               (Lettering){19, UI_INK, ALIGN_RIGHT, .width_most = 340});
    brush_text(brush, item->detail, right, y + 12,
               (Lettering){15, MENU_SOFT_INK, ALIGN_RIGHT, .width_most = 340});
}

void menu_item_draw(Brush brush, const Item *item, Rect rect, bool selected, bool floating) {
    plate(brush, item, rect, selected, floating);
    Lettering label = {LABEL_SIZE, UI_INK, .width_most = rect.right - rect.left - INSET};
    switch (item->kind) {
    case ITEM_CARD: card(brush, item, rect); return;
    case ITEM_RECORD: record(brush, item, rect); return;
    case ITEM_BUTTON: label.align = ALIGN_CENTER; break;
    case ITEM_SLIDER: slider(brush, item, menu_control(rect)); break;
    case ITEM_SWITCH: toggle(brush, item->amount > 0, menu_control(rect)); break;
    case ITEM_CHOICE: choice(brush, item, menu_control(rect)); break;
    case ITEM_BINDING: binding(brush, item, rect); break;
    }
    float x = label.align == ALIGN_CENTER ? middle_x(rect) : rect.left + INSET;
    brush_text(brush, item->label, x, middle_y(rect), label);
}
