#include "game/ui/menu/navigation.h"

#include "engine/base/number.h"
#include "game/ui/menu/pages.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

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

static const MenuReply MOVED = {.cue = MENU_CUE_MOVE};

bool menu_wants(const Menu *menu, Button button) {
    return menu_screen(menu) != SCREEN_NONE && (NAV_OF[button] || menu->listening);
}

static MenuReply play(Setup course) {
    return (MenuReply){COMMAND_PLAY, course, MENU_CUE_CONFIRM};
}

static MenuReply play_typed(const Menu *menu, const MenuFacts *facts) {
    Setup course = menu_new_course(facts, menu->mode);
    number_parse(menu->seed, 0, UINT64_MAX, &course.seed);
    return play(course);
}

static MenuReply race(const Menu *menu, const MenuFacts *facts, int place) {
    const Record *top[RECORDS_SHOWN];
    records_top(facts->records, menu->mode, top, RECORDS_SHOWN);
    return play(top[place]->setup);
}

static MenuReply back(Menu *menu, const Page *page) {
    MenuReply reply = {.cue = MENU_CUE_BACK};
    if (menu->depth > 0)
        menu->depth--;
    else if (page->screen == SCREEN_TITLE)
        menu->trail[0].selected = page->item_count - 1; // Quit
    else
        reply.command = page->screen == SCREEN_RESULTS ? COMMAND_TITLE : COMMAND_RESUME;
    return reply;
}

MenuReply menu_type(Menu *menu, uint32_t character) {
    if (menu_screen(menu) != SCREEN_SEED) return (MenuReply){0};
    size_t length = strlen(menu->seed);
    if (character == '\b' && length > 0) {
        menu->seed[length - 1] = '\0';
        return MOVED;
    }
    char longer[sizeof menu->seed + 1];
    uint64_t seed;
    snprintf(longer, sizeof longer, "%s%c", menu->seed, (char)character);
    if (character < '0' || character > '9' || length == MAX_SEED_DIGITS ||
        !number_parse(longer, 0, UINT64_MAX, &seed))
        return (MenuReply){0};
    memcpy(menu->seed, longer, length + 2);
    return MOVED;
}

// Chooses the item, or with a direction of -1 turns it the other way.
static MenuReply work(Menu *menu, const MenuFacts *facts, const Page *page, int direction) {
    const Item *item = &page->items[page->selected];
    switch (item->command) {
    case COMMAND_BACK: return back(menu, page);
    case COMMAND_NEW_COURSE: return play(menu_new_course(facts, item->argument));
    case COMMAND_PLAY_TYPED: return play_typed(menu, facts);
    case COMMAND_RACE: return race(menu, facts, item->argument);
    case COMMAND_TYPE: return menu_type(menu, (uint32_t)item->argument);
    case COMMAND_SET: settings_nudge(facts->settings, item->argument, direction); return MOVED;
    case COMMAND_CHOOSE_MODE:
        menu->mode = (menu->mode + MODE_COUNT + direction) % MODE_COUNT;
        return MOVED;
    case COMMAND_OPEN: menu_open(menu, item->argument); break;
    case COMMAND_REBIND: menu->listening = item->argument; break;
    case COMMAND_RESET_BINDINGS: facts->settings->bindings = bindings_default(); break;
    default: return (MenuReply){.command = item->command, .cue = MENU_CUE_CONFIRM};
    }
    return (MenuReply){.cue = MENU_CUE_CONFIRM};
}

MenuReply menu_point(Menu *menu, int item) {
    if (menu->listening || menu_selected(menu) == item) return (MenuReply){0};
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

static MenuReply sideways(Menu *menu, const MenuFacts *facts, const Page *page, int direction) {
    Command command = page->items[page->selected].command;
    if (command == COMMAND_SET || command == COMMAND_CHOOSE_MODE)
        return work(menu, facts, page, direction);
    ItemLine line = page_line(page, page->selected);
    int column = (page->selected - line.first + direction + line.count) % line.count;
    return menu_point(menu, line.first + column);
}

// A button that cannot be bound, such as Escape, calls the change off.
static MenuReply rebind(Menu *menu, Bindings *bindings, Button button) {
    bool allowed = bindings_may_change(button);
    if (allowed) bindings_assign(bindings, menu->listening, button);
    menu->listening = INTENT_NONE;
    return (MenuReply){.cue = allowed ? MENU_CUE_CONFIRM : MENU_CUE_BACK};
}

MenuReply menu_press(Menu *menu, const MenuFacts *facts, Button button) {
    if (menu->listening) return rebind(menu, &facts->settings->bindings, button);
    Page page = pages_build(menu, facts);
    if (page.screen == SCREEN_SEED && button == KEY_BACKSPACE) return menu_type(menu, '\b');
    if (page.screen == SCREEN_AWAY) return back(menu, &page);
    switch ((Nav)NAV_OF[button]) {
    case NAV_UP: return menu_point(menu, next_line(&page, -1));
    case NAV_DOWN: return menu_point(menu, next_line(&page, 1));
    case NAV_LEFT: return sideways(menu, facts, &page, -1);
    case NAV_RIGHT: return sideways(menu, facts, &page, 1);
    case NAV_CONFIRM: return work(menu, facts, &page, 1);
    case NAV_BACK: return back(menu, &page);
    default: return (MenuReply){0};
    }
}

MenuReply menu_click(Menu *menu, const MenuFacts *facts, int item, float along) {
    if (menu->listening) return rebind(menu, &facts->settings->bindings, BUTTON_NONE);
    menu_point(menu, item);
    Page page = pages_build(menu, facts);
    const Item *clicked = &page.items[page.selected];
    if (clicked->kind != ITEM_SLIDER)
        return work(menu, facts, &page, clicked->kind == ITEM_CHOICE && along < 0.3f ? -1 : 1);
    uint8_t *volume = &facts->settings->value[clicked->argument], before = *volume;
    *volume = (uint8_t)(VOLUME_DRAG_STEP * lroundf(along * MAX_VOLUME / VOLUME_DRAG_STEP));
    return *volume == before ? (MenuReply){0} : MOVED;
}
