#include "game/ui/menu/pages.h"

#include "game/save/view.h"
#include "game/ui/menu/wording.h"

#include <string.h>

static const struct {
    const char *label, *help;
} SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"Music", "It follows the stage and your chain of bounces"},
    [SETTING_EFFECTS] = {"Effects", "Jumps, coins and warnings"},
    [SETTING_MUTE] = {"Mute", "Silence, without losing the volumes"},
    [SETTING_VIEW] = {"View", "Side and Diorama show every mode; Original only Classic"},
    [SETTING_THEME] = {"Theme", "Another look. Add your own to themes/ in the data folder"},
    [SETTING_FULLSCREEN] = {"Fullscreen", "F11 also switches"},
    [SETTING_GHOST] = {"Ghost", "Your best run on a course races beside you"},
    [SETTING_REDUCED_MOTION] = {"Reduced motion", "A calmer picture, with no shakes or flashes"},
    [SETTING_HIGH_CONTRAST] = {"High contrast", "What matters stands out from the scenery"},
    [SETTING_SLOW] = {"Slower speed", "From the next run, and marked in its record"},
    [SETTING_NO_DEATHS] = {"No deaths", "From the next run, and marked in its record"},
};

static const struct {
    const char *label, *fixed;
} INTENTS[INTENT_COUNT] = {
    [INTENT_LEFT] = {"Roll left", "Left"}, [INTENT_RIGHT] = {"Roll right", "Right"},
    [INTENT_JUMP] = {"Jump", "Up"},        [INTENT_PAUSE] = {"Pause", "Esc"},
    [INTENT_RESTART] = {"Restart", ""},    [INTENT_VIEW] = {"Switch view", ""},
    [INTENT_MUTE] = {"Mute", ""},
};

static void add_settings(Page *page, const Settings *settings, Setting first, Setting last) {
    for (Setting setting = first; setting <= last; setting++) {
        int value = settings->value[setting];
        Item *item = page_add(page, (Item){ITEM_SWITCH, COMMAND_SET, setting,
                                           .help = SETTINGS[setting].help, .amount = (float)value});
        PRINT_TO(item->label, "%s", SETTINGS[setting].label);
        if (setting_is_volume(setting)) {
            item->kind = ITEM_SLIDER;
            item->amount /= MAX_VOLUME;
            PRINT_TO(item->value, "%d", value);
        } else if (setting == SETTING_VIEW) {
            item->kind = ITEM_CHOICE;
            PRINT_TO(item->value, "%s", wording_capitalised(view_name(value)).text);
        } else if (setting == SETTING_THEME) {
            item->kind = ITEM_CHOICE;
            PRINT_TO(item->value, "%s", wording_capitalised(settings->theme.text).text);
        }
    }
}

void pages_settings(Page *page, const MenuFacts *facts) {
    const Settings *settings = facts->settings;
    PRINT_TO(page->title, "Settings");
    // There is always a subtitle, so that the rows stay in place.
    PRINT_TO(page->subtitle, "Changes are saved as you make them");
    if (settings->value[SETTING_VIEW] == VIEW_ORIGINAL)
        PRINT_TO(page->subtitle, "Classic has the original view; other modes have the side view");
    add_settings(page, settings, SETTING_MUSIC, SETTING_GHOST);
    if (facts->habits.device == DEVICE_TOUCH)
        page->items[SETTING_FULLSCREEN - SETTING_MUSIC].help =
            "Or add the game to your home screen";
    if (facts->in_browser) page->items[SETTING_THEME - SETTING_MUSIC].help = "Another look";
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_ASSISTS, false, "Accessibility",
                          .help = "Reduced motion, high contrast and assists"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_OPEN, SCREEN_CONTROLS, true, "Controls",
                          .help = "Choose your own keys and buttons"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}

void pages_assists(Page *page, const Settings *settings) {
    PRINT_TO(page->title, "Accessibility");
    PRINT_TO(page->footer, "Assisted runs have records of their own");
    add_settings(page, settings, SETTING_REDUCED_MOTION, SETTING_NO_DEATHS);
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, .label = "Back"});
}

static void list_buttons(Item *item, const MenuFacts *facts, Intent intent) {
    PRINT_TO(item->value, "%s", INTENTS[intent].fixed);
    const Bindings *bindings = &facts->settings->bindings;
    for (Button button = BUTTON_NONE; (button = bindings_next(bindings, intent, button));) {
        size_t used = strlen(item->value);
        page_print(item->value + used, sizeof item->value - used, "%s%s", used ? "\t" : "",
                   wording_button(facts, button).text);
    }
}

static const char *why_unbindable(const MenuFacts *facts, Button button) {
    if (facts->settings->bindings.intent[button] || button_on_pad(button))
        return "That one's job never changes";
    if (button >= KEY_F(1) && button <= KEY_F(12)) return "The F keys are kept for tools";
    if (button > KEY_LEFT_SHIFT && button < MOUSE_LEFT)
        return "Ctrl, Alt and the like are kept for shortcuts";
    return "That key cannot be bound";
}

static void explain_rebinding(Page *page, const Menu *menu, const MenuFacts *facts) {
    if (menu->listening)
        PRINT_TO(page->subtitle, "%s. Press another", why_unbindable(facts, menu->pressed));
    else if (menu->loser)
        PRINT_TO(page->subtitle, "%s was taken from %s", wording_button(facts, menu->pressed).text,
                 INTENTS[menu->loser].label);
}

void pages_controls(Page *page, const Menu *menu, const MenuFacts *facts) {
    PRINT_TO(page->title, "Controls");
    PRINT_TO(page->footer, "The menus' keys never change");
    PRINT_TO(page->subtitle, "F2 screenshot, F11 fullscreen%s",
             facts->in_browser ? "" : ", Ctrl+Q quit");
    if (facts->habits.device == DEVICE_TOUCH)
        PRINT_TO(page->subtitle, "For a keyboard or a gamepad, if you have one");
    if (menu->pressed) explain_rebinding(page, menu, facts);
    for (Intent intent = INTENT_LEFT; intent < INTENT_COUNT; intent++) {
        Item *item = page_add(page, (Item){ITEM_BINDING, COMMAND_REBIND, intent,
                                           .help = "The arrows, the stick and Esc always work"});
        PRINT_TO(item->label, "%s", INTENTS[intent].label);
        list_buttons(item, facts, intent);
        if (menu->listening != intent) continue;
        PRINT_TO(item->value, "Press a key or button");
        item->amount = 1;
        item->help = facts->habits.device == DEVICE_PAD     ? "Start keeps it as it is"
                     : facts->habits.device == DEVICE_TOUCH ? "Tap anywhere to keep it as it is"
                                                            : "Esc keeps it as it is";
    }
    page_add(page, (Item){ITEM_BUTTON, COMMAND_RESET_BINDINGS, .label = "Reset all"});
    page_add(page, (Item){ITEM_BUTTON, COMMAND_BACK, 0, true, .label = "Back"});
}
