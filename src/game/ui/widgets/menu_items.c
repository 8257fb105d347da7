#include "game/ui/widgets/menu_items.h"

#include "game/ui/widgets/menu_art.h"
#include "game/ui/widgets/menu_layout.h"

#include <math.h>
#include <string.h>

enum { LABEL_SIZE = 22, KEYCAP_SIZE = 16, INSET = 22, CARD_GLOW = 0xfff1bd, SWITCH_ON = 0x35a552 };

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
static void plate(Canvas canvas, const Item *item, Rect rect, bool selected, bool floating) {
    float radius = item->kind == ITEM_CARD ? 26 : item->kind == ITEM_BUTTON ? 23 : 16;
    uint32_t face = floating ? UI_CREAM : MENU_LILAC;
    if (selected) face = item->kind == ITEM_CARD && !canvas.high_contrast ? CARD_GLOW : MENU_COIN;
    float outline = selected ? 3 : canvas.high_contrast ? 1 : 0;
    Rect under = grown(rect, outline);
    if (item->kind == ITEM_BUTTON || item->kind == ITEM_CARD) under.bottom += floating ? 4 : 2.5f;
    if (outline == 0) under.top = fmaxf(under.top, under.bottom - 2 * radius); // the rest is hidden
    uint32_t edge = outline > 0 ? UI_INK : floating ? MENU_SHADE : MENU_DEEP_LILAC;
    if (under.bottom > rect.bottom) canvas_box(canvas, under, radius + outline, edge);
    canvas_box(canvas, rect, radius, face);
}

static void card(Canvas canvas, const Item *item, Rect rect) {
    float x = middle_x(rect), room = rect.right - rect.left - 12;
    bool has_best = item->value[0];
    art_mode(canvas_at(canvas, x, rect.top + (has_best ? 43 : 50), 1),
             item->command == COMMAND_NEW_COURSE ? item->argument : MODE_COURSE);
    canvas_text(canvas, item->label, x, rect.top + (has_best ? 94 : 107),
                (LabelStyle){27, UI_INK, ALIGN_CENTER, .max_width = room});
    canvas_text(canvas, item->value, x, rect.top + 121,
                (LabelStyle){16, MENU_SOFT_INK, ALIGN_CENTER, .max_width = room});
    art_medal(canvas_at(canvas, rect.right - 14, rect.top + 12, 0.62f), item->medal);
}

static void slider(Canvas canvas, const Item *item, Rect control) {
    float y = middle_y(control),
          knob = control.left + item->amount * (control.right - control.left);
    canvas_text(canvas, item->value, control.left - 22, y,
                (LabelStyle){19, MENU_SOFT_INK, .align = ALIGN_RIGHT});
    canvas_line(canvas, control.left, y, control.right, y, 10, MENU_WHITE);
    canvas_line(canvas, control.left, y, knob, y, 10, MENU_VIOLET);
    canvas_disc(canvas, knob, y, 12, UI_INK);
    canvas_disc(canvas, knob, y, 9, MENU_WHITE);
}

static void toggle(Canvas canvas, bool on, Rect control) {
    float y = middle_y(control), right = control.right - 4, left = right - 26;
    canvas_text(canvas, on ? "On" : "Off", left - 26, y,
                (LabelStyle){19, MENU_SOFT_INK, .align = ALIGN_RIGHT});
    canvas_line(canvas, left, y, right, y, 28, on ? SWITCH_ON : 0x9c92b8);
    canvas_disc(canvas, on ? right : left, y, 10.5f, MENU_WHITE);
}

static void choice(Canvas canvas, const Item *item, Rect control) {
    float y = middle_y(control);
    canvas_text(canvas, item->value, middle_x(control), y,
                (LabelStyle){LABEL_SIZE, UI_INK, ALIGN_CENTER, control.right - control.left - 30});
    for (int side = -1; side <= 1; side += 2) {
        float tip = side < 0 ? control.left : control.right;
        canvas_line(canvas, tip, y, tip - side * 8, y - 8, 4.5f, MENU_VIOLET);
        canvas_line(canvas, tip, y, tip - side * 8, y + 8, 4.5f, MENU_VIOLET);
    }
}

// Returns how far they reach to the right of the origin. Draws nothing without a list.
static float keycaps(Canvas canvas, const char *labels, float limit) {
    enum { MARGIN = 10, SPACING = 6 };
    float x = 0;
    while (*labels) {
        char label[sizeof(Item){0}.value];
        size_t length = strcspn(labels, "\t");
        PRINT_TO(label, "%.*s", (int)length, labels);
        labels += length + (labels[length] == '\t');
        float width = text_width(label, KEYCAP_SIZE) + 2 * MARGIN;
        if (x + width > limit) return x - SPACING;
        if (canvas.list) {
            float radius = strncmp(label, "Pad ", 4) == 0 ? 14 : 7;
            canvas_box(canvas, (Rect){x, -13, x + width, 15.5f}, radius, 0xa99cd0);
            canvas_box(canvas, (Rect){x, -15, x + width, 12.5f}, radius, MENU_WHITE);
            canvas_text(canvas, label, x + MARGIN, -1, (LabelStyle){KEYCAP_SIZE, .color = UI_INK});
        }
        x += width + (*labels ? SPACING : 0);
    }
    return x;
}

static void binding(Canvas canvas, const Item *item, Rect rect) {
    const float right = rect.right - 14, room = right - rect.left - 166;
    if (item->amount > 0 || !item->value[0]) {
        canvas_text(canvas, item->value[0] ? item->value : "None", right - 8, middle_y(rect),
                    (LabelStyle){20, UI_INK, .align = ALIGN_RIGHT});
        return;
    }
    // Where the text may not shrink, the last keys are left out.
    float min_zoom = canvas.min_text / (KEYCAP_SIZE * canvas.scale);
    float limit = min_zoom > 0 ? room / min_zoom : INFINITY;
    float width = keycaps((Canvas){0}, item->value, limit);
    float zoom = fmaxf(fminf(1, room / width), min_zoom);
    keycaps(canvas_at(canvas, right - width * zoom, middle_y(rect), zoom), item->value, limit);
}

static void record(Canvas canvas, const Item *item, Rect rect) {
    float y = middle_y(rect), right = rect.right - INSET;
    if (!item->medal) canvas_disc(canvas, rect.left + 32, y, 6, MENU_DEEP_LILAC);
    art_medal(canvas_at(canvas, rect.left + 32, y, 0.62f), item->medal);
    uint32_t ink = item->command ? UI_INK : MENU_SHADE; // it cannot be chosen yet
    float room =
        right - rect.left - 78 -
        canvas_text(canvas, item->label, rect.left + 64, y, (LabelStyle){30, ink, .max_width = 90});
    canvas_text(canvas, item->value, right, y - 11,
                (LabelStyle){19, UI_INK, ALIGN_RIGHT, .max_width = room});
    canvas_text(canvas, item->detail, right, y + 12,
                (LabelStyle){15, MENU_SOFT_INK, ALIGN_RIGHT, .max_width = room});
}

// The stripe has its stage's colour, as on a journey's progress bar.
static void trial(Canvas canvas, const Item *item, Rect rect) {
    float y = middle_y(rect), left = rect.left + 24, room = rect.right - left - 8;
    canvas_line(canvas, rect.left + 12, y - 16, rect.left + 12, y + 16, 7, UI_BANDS[item->stage]);
    canvas_text(canvas, item->label, left, y - 12, (LabelStyle){19, UI_INK, .max_width = room});
    canvas_text(canvas, item->value, left, y + 13,
                (LabelStyle){16, MENU_SOFT_INK, .max_width = item->medal ? room - 30 : room});
    art_medal(canvas_at(canvas, rect.right - 21, y + 12, 0.46f), item->medal);
}

// The label and the value, centred together and fitted to the button.
static void button(Canvas canvas, const Item *item, Rect rect) {
    enum { VALUE_SIZE = 18, SPACING = 12 };
    float spacing = item->value[0] ? SPACING : 0, smallest = canvas.min_text / canvas.scale;
    float room = rect.right - rect.left - spacing - (canvas.min_text > 0 ? 12 : INSET);
    float zoom = fminf(
        1, room / (text_width(item->label, LABEL_SIZE) + text_width(item->value, VALUE_SIZE)));
    float value_needs = fminf(text_width(item->value, fmaxf(VALUE_SIZE * zoom, smallest)),
                              room - text_width(item->label, smallest));
    LabelStyle label = {LABEL_SIZE, UI_INK, .max_width = room - fmaxf(value_needs, 0)};
    LabelStyle value = {VALUE_SIZE, MENU_SOFT_INK, .max_width = fmaxf(value_needs, 1)};
    float label_width = canvas_fit_text(canvas, item->label, label).width / canvas.scale;
    float value_width = canvas_fit_text(canvas, item->value, value).width / canvas.scale;
    float x = middle_x(rect) - (label_width + spacing + value_width) / 2;
    canvas_text(canvas, item->label, x, middle_y(rect), label);
    canvas_text(canvas, item->value, x + label_width + spacing, middle_y(rect) + 1, value);
}

void menu_item_draw(Canvas canvas, const Item *item, Rect rect, bool selected, bool floating) {
    plate(canvas, item, rect, selected, floating);
    LabelStyle label = {LABEL_SIZE, UI_INK, .max_width = rect.right - rect.left - INSET};
    switch (item->kind) {
    case ITEM_CARD: card(canvas, item, rect); return;
    case ITEM_RECORD: record(canvas, item, rect); return;
    case ITEM_TRIAL: trial(canvas, item, rect); return;
    case ITEM_BUTTON: button(canvas, item, rect); return;
    case ITEM_SLIDER: slider(canvas, item, menu_control(rect)); break;
    case ITEM_SWITCH: toggle(canvas, item->amount > 0, menu_control(rect)); break;
    case ITEM_CHOICE: choice(canvas, item, menu_control(rect)); break;
    case ITEM_BINDING: binding(canvas, item, rect); break;
    }
    canvas_text(canvas, item->label, rect.left + INSET, middle_y(rect), label);
}
