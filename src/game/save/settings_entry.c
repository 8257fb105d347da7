#include "game/save/settings_entry.h"

#include "engine/base/number.h"
#include "game/save/settings_buttons.h"
#include "game/save/view.h"

#include <stdio.h>
#include <string.h>

#define BUTTONS_OF(intent) (SETTING_COUNT - 1 + (intent))

static const struct {
    const char *name, *heading;
} ENTRIES[ENTRY_COUNT] = {
    [SETTING_MUSIC] = {"music", "\n# Volumes, from 0 to 100\n"},
    [SETTING_EFFECTS] = {"effects", ""},
    [SETTING_VIEW] = {"view", "\n# original, side or diorama\n"},
    [SETTING_THEME] =
        {"theme",
         "\n# default, a shipped theme such as night, or a folder in themes/ in the data folder\n"},
    [SETTING_MUTE] = {"mute", "\n# on or off\n"},
    [SETTING_FULLSCREEN] = {"fullscreen", ""},
    [SETTING_GHOST] = {"ghost", ""},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", ""},
    [SETTING_HIGH_CONTRAST] = {"high-contrast", ""},
    [SETTING_SLOW] = {"slow", "\n# Assists, on or off; records show which were used\n"},
    [SETTING_NO_DEATHS] = {"no-deaths", ""},
    [BUTTONS_OF(INTENT_LEFT)] = {"left", "\n# Keys, named by their place on a US keyboard. The "
                                         "arrows and Escape always work.\n"},
    [BUTTONS_OF(INTENT_RIGHT)] = {"right", ""},
    [BUTTONS_OF(INTENT_JUMP)] = {"jump", ""},
    [BUTTONS_OF(INTENT_PAUSE)] = {"pause", ""},
    [BUTTONS_OF(INTENT_RESTART)] = {"restart", ""},
    [BUTTONS_OF(INTENT_VIEW)] = {"switch-view", ""},
    [BUTTONS_OF(INTENT_MUTE)] = {"switch-sound", ""},
};

static Intent intent_of(int entry) {
    return entry < SETTING_COUNT ? INTENT_NONE : entry - BUTTONS_OF(INTENT_NONE);
}

const char *entry_name(int entry) {
    return ENTRIES[entry].name;
}

const char *entry_heading(int entry) {
    return ENTRIES[entry].heading;
}

// Without these words, a list that names no key, or no pad button, would keep the default one.
static const char *const NONE_ON[2] = {"no-key", "no-pad"};

static Button first_on(const Bindings *bindings, Intent intent, bool pad) {
    Button button = BUTTON_NONE;
    while ((button = bindings_next(bindings, intent, button)) && button_on_pad(button) != pad)
        continue;
    return button;
}

static EntryValue format_buttons(const Bindings *bindings, Intent intent) {
    EntryValue value = {"none"};
    char *end = value.text;
    for (Button button = BUTTON_NONE; (button = bindings_next(bindings, intent, button));)
        end += sprintf(end, "%s%s", end > value.text ? ", " : "", button_name(button).text);
    Bindings defaults = bindings_default();
    for (int pad = 0; pad < 2 && end > value.text; pad++)
        if (!first_on(bindings, intent, pad) && first_on(&defaults, intent, pad))
            sprintf(end, ", %s", NONE_ON[pad]);
    return value;
}

EntryValue entry_format(int entry, const Settings *settings) {
    if (intent_of(entry)) return format_buttons(&settings->bindings, intent_of(entry));
    EntryValue value;
    int number = settings->value[entry];
    if (entry == SETTING_THEME)
        sprintf(value.text, "%s", settings->theme.text);
    else if (setting_is_volume(entry))
        sprintf(value.text, "%d", number);
    else
        sprintf(value.text, "%s",
                entry == SETTING_VIEW ? view_name(number)
                : number              ? "on"
                                      : "off");
    return value;
}

static void clear_device(Bindings *bindings, Intent intent, bool pad) {
    for (Button button; (button = first_on(bindings, intent, pad));)
        bindings->intent[button] = INTENT_NONE;
}

// Listing a fixed button under its own job, as in "pause = Esc, P", is natural and harmless.
static bool check_button(Button button, Intent intent, const EntryContext *context,
                         const Bindings *bindings, Error *error) {
    Intent owner = bindings->intent[button];
    if (owner == intent) return true;
    if (!bindings_may_change(button))
        return owner ? error_set(error, "cannot have a key or button that is always for %s",
                                 entry_name(BUTTONS_OF(owner)))
                     : error_set(error, "cannot have Ctrl, Alt, Caps Lock, an F key, the left "
                                        "mouse button or a pad's directions");
    return !owner || !context->given[BUTTONS_OF(owner)] ||
           error_set(error, "cannot have %s, which is already the key for %s",
                     button_name(button).text, entry_name(BUTTONS_OF(owner)));
}

// A list of keys leaves the pad's button as it was, and the other way round.
static bool parse_buttons(Intent intent, const char *value, const EntryContext *context,
                          Bindings *result, Error *error) {
    ButtonList list;
    if (!button_list_parse(value, context->key_label, &list, error)) return false;
    Bindings bindings = *result;
    if (list.no_key) clear_device(&bindings, intent, false);
    if (list.no_pad) clear_device(&bindings, intent, true);
    bool replaced[2] = {false, false};
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (!list.named[button]) continue;
        if (!check_button(button, intent, context, &bindings, error)) return false;
        if (!bindings_may_change(button)) continue;
        bool pad = button_on_pad(button);
        if (!replaced[pad]) clear_device(&bindings, intent, pad);
        replaced[pad] = true;
        bindings.intent[button] = intent;
    }
    *result = bindings;
    return true;
}

static bool parse_volume(const char *value, uint8_t *result, Error *error) {
    char digits[8];
    int used = 0;
    uint64_t volume;
    if (sscanf(value, "%7[0-9]%n", digits, &used) != 1 ||
        value[used + strspn(value + used, " %")] || !number_parse(digits, 0, MAX_VOLUME, &volume))
        return error_set(error, "is a whole number from 0 to 100, not '%s'", value);
    *result = (uint8_t)volume;
    return true;
}

static bool parse_switch(const char *value, uint8_t *result, Error *error) {
    static const char *const WORDS[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
        if (strcmp(value, WORDS[i]) != 0) continue;
        *result = i % 2;
        return true;
    }
    return error_set(error, "is on or off, not '%s'", value);
}

// Whether there is such a theme is not the file's business: its folder may come and go.
static bool parse_theme(const char *value, ThemeName *result, Error *error) {
    if (!theme_name_is_valid(value))
        return error_set(error, "is a name of under %zu bytes, with no quotes, '#' or ';'",
                         sizeof *result);
    *result = theme_name(value);
    return true;
}

bool entry_parse(int entry, const char *value, const EntryContext *context, Settings *settings,
                 Error *error) {
    if (!*value) return error_set(error, "has no value");
    if (intent_of(entry))
        return parse_buttons(intent_of(entry), value, context, &settings->bindings, error);
    if (setting_is_volume(entry)) return parse_volume(value, &settings->value[entry], error);
    if (entry == SETTING_THEME) return parse_theme(value, &settings->theme, error);
    if (entry != SETTING_VIEW) return parse_switch(value, &settings->value[entry], error);
    View view;
    if (!view_named(value, &view))
        return error_set(error, "is original, side or diorama, not '%s'", value);
    settings->value[entry] = (uint8_t)view;
    return true;
}
