#include "game/ui/menu/navigation.h"

#include "game/ui/menu/pages.h"

#include <math.h>

enum { VOLUME_DRAG_STEP = 5 };

typedef enum { NAV_NONE, NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_CONFIRM, NAV_BACK } Nav;

static const uint8_t NAV_OF[BUTTON_COUNT] = {
    [KEY_UP] = NAV_UP,
    ['W'] = NAV_UP,
    [PAD_UP] = NAV_UP,
    [KEY_DOWN] = NAV_DOWN,
    ['S'] = NAV_DOWN,
    [PAD_DOWN] = NAV_DOWN,
    [KEY_LEFT] = NAV_LEFT,
    ['A'] = NAV_LEFT,
    [PAD_LEFT] = NAV_LEFT,
    [KEY_RIGHT] = NAV_RIGHT,
    ['D'] = NAV_RIGHT,
    [PAD_RIGHT] = NAV_RIGHT,
    [KEY_ENTER] = NAV_CONFIRM,
    [PAD_A] = NAV_CONFIRM,
    [KEY_PAD_ENTER] = NAV_CONFIRM,
    [KEY_SPACE] = NAV_CONFIRM,
    [PAD_START] = NAV_CONFIRM,
    [KEY_BACKSPACE] = NAV_BACK,
    [KEY_ESCAPE] = NAV_BACK,
    [PAD_B] = NAV_BACK,
    [MOUSE_RIGHT] = NAV_BACK,
};

static const Request MOVED = {.cue = MENU_CUE_MOVE};

bool menu_wants(const Menu *menu, Button button) {
    return menu_screen(menu) != SCREEN_NONE && (NAV_OF[button] || menu->listening);
}

Request menu_point(Menu *menu, int item) {
    if (menu->listening || menu_selected(menu) == item) return (Request){0};
    menu->trail[menu->depth].selected = item;
    return MOVED;
}

// The item above or below the selected one, round the ends.
static int next_line(const Page *page, int direction) {
    ItemLine from = page_line(page, page->selected);
    int edge = direction > 0 ? from.first + from.count : from.first - 1;
    ItemLine to = page_line(page, (edge + page->item_count) % page->item_count);
    return to.first + (page->selected - from.first) * to.count / from.count;
}

static Request sideways(Menu *menu, const MenuFacts *facts, const Page *page, int direction) {
    const Item *item = &page->items[page->selected];
    if (item->command == COMMAND_SET || item->kind == ITEM_CHOICE)
        return menu_activate(menu, facts, page, direction);
    ItemLine line = page_line(page, page->selected);
    int column = (page->selected - line.first + direction + line.count) % line.count;
    return menu_point(menu, line.first + column);
}

// Escape, Start or a click calls the change off. After any other button that cannot be bound, the
// page says why and goes on waiting.
static Request rebind(Menu *menu, Bindings *bindings, Button button) {
    bool cancels = !button || button == KEY_ESCAPE || button == PAD_START;
    bool allowed = bindings_may_change(button);
    menu->pressed = cancels ? BUTTON_NONE : button;
    menu->loser = allowed ? bindings_assign(bindings, menu->listening, button) : INTENT_NONE;
    if (allowed || cancels) menu->listening = INTENT_NONE;
    return (Request){.cue = allowed ? MENU_CUE_CONFIRM : MENU_CUE_BACK};
}

Request menu_press(Menu *menu, const MenuFacts *facts, Button button) {
    if (menu->listening) return rebind(menu, &facts->settings->bindings, button);
    menu->pressed = BUTTON_NONE;
    Page page = pages_build(menu, facts);
    if (page.screen == SCREEN_SEED && button == KEY_BACKSPACE) return menu_type(menu, '\b');
    if (page.screen == SCREEN_AWAY) return menu_back(menu, &page);
    switch ((Nav)NAV_OF[button]) {
    case NAV_UP: return menu_point(menu, next_line(&page, -1));
    case NAV_DOWN: return menu_point(menu, next_line(&page, 1));
    case NAV_LEFT: return sideways(menu, facts, &page, -1);
    case NAV_RIGHT: return sideways(menu, facts, &page, 1);
    case NAV_CONFIRM: return menu_activate(menu, facts, &page, 1);
    case NAV_BACK: return menu_back(menu, &page);
    default: return (Request){0};
    }
}

Request menu_click(Menu *menu, const MenuFacts *facts, int item, float along) {
    if (menu->listening) return rebind(menu, &facts->settings->bindings, BUTTON_NONE);
    menu->pressed = BUTTON_NONE;
    menu_point(menu, item);
    Page page = pages_build(menu, facts);
    const Item *clicked = &page.items[page.selected];
    if (clicked->kind != ITEM_SLIDER)
        return menu_activate(menu, facts, &page,
                             clicked->kind == ITEM_CHOICE && along < 0.3f ? -1 : 1);
    uint8_t *volume = &facts->settings->value[clicked->argument], before = *volume;
    *volume = (uint8_t)(VOLUME_DRAG_STEP * lroundf(along * MAX_VOLUME / VOLUME_DRAG_STEP));
    return *volume == before ? (Request){0} : MOVED;
}
