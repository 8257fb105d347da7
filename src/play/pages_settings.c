#include "play/pages.h"

#include "base/view.h"
#include "play/wording.h"

#include <string.h>

static const struct {
    const char *label, *help;
} SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"Music", NULL},
    [SETTING_EFFECTS] = {"Effects", NULL},
    [SETTING_MUTE] = {"Mute", NULL},
    [SETTING_VIEW] = {"View", "The same game, seen three ways"},
    [SETTING_FULLSCREEN] = {"Fullscreen", NULL},
    [SETTING_GHOST] = {"Ghost", "Your best run on a course races beside you"},
    [SETTING_REDUCED_MOTION] = {"Reduced motion", "A calmer picture, with no shakes or flashes"},
    [SETTING_HIGH_CONTRAST] = {"High contrast", "What matters stands out from the scenery"},
    [SETTING_SLOW] = {"Slower speed", "From the next run, and marked in its record"},
    [SETTING_NO_DEATHS] = {"No deaths", "From the next run, and marked in its record"},
};

static const struct {
    const char *label, *fixed;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {"Roll left", "Left"}, [ACTION_RIGHT] = {"Roll right", "Right"},
    [ACTION_JUMP] = {"Jump", "Up"},        [ACTION_PAUSE] = {"Pause", "Esc"},
    [ACTION_RESTART] = {"Restart", ""},    [ACTION_VIEW] = {"Switch view", ""},
    [ACTION_MUTE] = {"Mute", ""},
};

static void add_settings(Page *page, const Settings *settings, Setting first, Setting last) {
    for (Setting setting = first; setting <= last; setting++) {
        int value = settings->value[setting];
        Item *item = page_add(page, (Item){ITEM_SWITCH, COMMAND_SET, setting,
                                           .help = SETTINGS[setting].help, .amount = (float)value});
        PRINT_TO(item->label, "%s", SETTINGS[setting].label);
        if (setting_is_volume(setting)) {
            item->kind = ITEM_SLIDER;
            item->amount /= VOLUME_MOST;
            PRINT_TO(item->value, "%d", value);
        } else if (setting == SETTING_VIEW) {
            item->kind = ITEM_CHOICE;
            PRINT_TO(item->value, "%s", wording_capitalised(view_name(value)).text);
        }
    }
}

void pages_settings(Page *page, const Settings *settings) {
    PRINT_TO(page->title, "Settings");
    add_settings(page, settings, SETTING_MUSIC, SETTING_GHOST);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_ASSISTS, false, "Accessibility",
                          .help = "Reduced motion, high contrast and assists"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_CONTROLS, true, "Controls",
                          .help = "Choose your own keys and buttons"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}

void pages_assists(Page *page, const Settings *settings) {
    PRINT_TO(page->title, "Accessibility");
    add_settings(page, settings, SETTING_REDUCED_MOTION, SETTING_NO_DEATHS);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}

static void list_buttons(Item *item, const MenuFacts *facts, Action action) {
    PRINT_TO(item->value, "%s", ACTIONS[action].fixed);
    const Bindings *bindings = &facts->settings->bindings;
    for (Button button = BUTTON_NONE; (button = bindings_next(bindings, action, button));) {
        size_t used = strlen(item->value);
        page_print(item->value + used, sizeof item->value - used, "%s%s", used ? "\t" : "",
                   wording_button(facts, button).text);
    }
}

void pages_controls(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Controls");
    PRINT_TO(page->subtitle, "F2 screenshot, F11 fullscreen, Ctrl+Q quit");
    for (Action action = ACTION_LEFT; action < ACTION_COUNT; action++) {
        Item *item = page_add(page, (Item){ITEM_BINDING, COMMAND_REBIND, action,
                                           .help = "The arrows, the stick and Esc always work"});
        PRINT_TO(item->label, "%s", ACTIONS[action].label);
        list_buttons(item, facts, action);
        if (menu->listening != action) continue;
        PRINT_TO(item->value, "Press a key or button");
        item->amount = 1;
        item->help = facts->on_pad ? "Start keeps it as it is" : "Esc keeps it as it is";
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_RESET_BINDINGS, .label = "Reset all"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, true, .label = "Back"});
}
