#include "game/input/button_names.h"

#include "engine/base/number.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

// Runs of buttons whose numbers follow one another.
static const struct {
    Button first;
    const char *names;
} RUNS[] = {
    {KEY_SPACE, "Space"},
    {'\'', "Apostrophe"},
    {',', "Comma Minus Period Slash 0 1 2 3 4 5 6 7 8 9"},
    {';', "Semicolon"},
    {'=', "Equals"},
    {'A', "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"},
    {'[', "Left-Bracket Backslash Right-Bracket"},
    {'`', "Backquote"},
    {KEY_WORLD_1, "World-1 World-2"},
    {KEY_ENTER, "Enter Tab Backspace Insert Delete"},
    {KEY_DOWN, "Down"},
    {KEY_PAGE_UP, "Page-Up Page-Down Home End"},
    {KEY_PAD_0, "Num-0 Num-1 Num-2 Num-3 Num-4 Num-5 Num-6 Num-7 Num-8 Num-9 Num-Point Num-Divide "
                "Num-Times Num-Minus Num-Plus Num-Enter"},
    {KEY_LEFT_SHIFT, "Left-Shift"},
    {KEY_RIGHT_SHIFT, "Right-Shift"},
    {PAD_A, "Pad-A Pad-B Pad-X Pad-Y Pad-LB Pad-RB Pad-Back"},
    {PAD_LEFT_THUMB, "Pad-LS Pad-RS"},
};

static const char *const OTHER_NAMES[BUTTON_COUNT] = {
    [KEY_SPACE] = "Spacebar",
    ['\''] = "' Quote",
    [','] = ",",
    ['-'] = "- Dash Hyphen",
    ['.'] = ". Dot Full-Stop",
    ['/'] = "/ Forward-Slash",
    [';'] = ";",
    ['='] = "= Equal",
    ['['] = "[ Bracket-Left Open-Bracket",
    ['\\'] = "\\",
    [']'] = "] Bracket-Right Close-Bracket",
    ['`'] = "` ~ Backtick Grave Grave-Accent Tilde",
    [KEY_ESCAPE] = "Escape Esc",
    [KEY_ENTER] = "Return",
    [KEY_BACKSPACE] = "Bksp",
    [KEY_INSERT] = "Ins",
    [KEY_DELETE] = "Del",
    [KEY_RIGHT] = "Right Right-Arrow →",
    [KEY_LEFT] = "Left Left-Arrow ←",
    [KEY_DOWN] = "Down-Arrow ↓",
    [KEY_UP] = "Up Up-Arrow ↑",
    [KEY_PAGE_UP] = "PgUp",
    [KEY_PAGE_UP + 1] = "PgDn PgDown",
    [KEY_CAPS_LOCK] = "Caps-Lock Caps",
    [KEY_PAD_0 + 10] = "Num-. Num-Decimal Num-Period Num-Dot",
    [KEY_PAD_0 + 11] = "Num-/ Num-Slash",
    [KEY_PAD_0 + 12] = "Num-* Num-Multiply",
    [KEY_PAD_0 + 13] = "Num-- Num-Subtract",
    [KEY_PAD_0 + 14] = "Num-+ Num-Add",
    [KEY_LEFT_SHIFT] = "LShift Shift-Left Shift-L",
    [KEY_LEFT_SHIFT + 1] = "Ctrl Control Left-Ctrl Left-Control LCtrl",
    [KEY_LEFT_SHIFT + 2] = "Alt Left-Alt LAlt",
    [KEY_RIGHT_SHIFT] = "RShift Shift-Right Shift-R",
    [KEY_RIGHT_SHIFT + 1] = "Right-Ctrl Right-Control RCtrl",
    [KEY_RIGHT_SHIFT + 2] = "Right-Alt RAlt Alt-Gr",
    [MOUSE_LEFT] = "Mouse-Left Left-Mouse Left-Click Left-Button",
    [MOUSE_RIGHT] = "Mouse-Right Right-Mouse Right-Click Right-Button",
    [MOUSE_MIDDLE] = "Mouse-Middle Middle-Mouse Middle-Click Middle-Button",
    [PAD_A] = "Cross Pad-Cross",
    [PAD_B] = "Circle Pad-Circle",
    [PAD_X] = "Square Pad-Square",
    [PAD_Y] = "Triangle Pad-Triangle",
    [PAD_LEFT_BUMPER] = "LB L1 Pad-L1 Left-Bumper Pad-Left-Bumper",
    [PAD_RIGHT_BUMPER] = "RB R1 Pad-R1 Right-Bumper Pad-Right-Bumper",
    [PAD_BACK] = "Back Select Pad-Select",
    [PAD_START] = "Start Pad-Start",
    [PAD_LEFT_THUMB] = "LS L3 Pad-L3",
    [PAD_RIGHT_THUMB] = "RS R3 Pad-R3",
    [PAD_UP] = "Pad-Up D-Pad-Up",
    [PAD_RIGHT] = "Pad-Right D-Pad-Right",
    [PAD_DOWN] = "Pad-Down D-Pad-Down",
    [PAD_LEFT] = "Pad-Left D-Pad-Left",
};

// Other ways to start a name, as in "Keypad 0", "Gamepad A", "ArrowUp" or "KeyZ".
static const struct {
    const char *typed, *usual;
} PREFIXES[] = {
    {"numpad", "num-"},  {"keypad", "num-"}, {"kp", "num-"},
    {"gamepad", "pad-"}, {"button", "pad-"}, {"controller", "pad-"},
    {"arrow", ""},       {"key", ""},        {"digit", ""},
};

ButtonName button_name(Button button) {
    ButtonName name = {0};
    for (size_t i = 0; i < sizeof RUNS / sizeof *RUNS; i++) {
        const char *word = RUNS[i].names;
        for (Button each = RUNS[i].first; *word && each <= button; each++) {
            size_t length = strcspn(word, " ");
            if (each == button) memcpy(name.text, word, length);
            word += length + (word[length] == ' ');
        }
    }
    return name;
}

// Whether `typed` is `name`, which ends at a space. A lone '-' or '_' is a key, not a separator.
static bool matches(const char *typed, const char *name) {
    for (const char *start = typed; *typed; typed++) {
        if (typed > start && strchr(" -_", *typed) && typed[1]) continue;
        if (*name == '-' && typed > start && name[1] > ' ') name++;
        if (tolower((unsigned char)*typed) != tolower((unsigned char)*name++)) return false;
    }
    return *name == '\0' || *name == ' ';
}

static bool matches_any(const char *typed, const char *names) {
    for (; *names; names += strcspn(names, " "), names += *names == ' ')
        if (matches(typed, names)) return true;
    return false;
}

static Button named_without_prefix(const char *name) {
    for (Button button = KEY_SPACE; button < BUTTON_COUNT; button++) {
        const char *others = OTHER_NAMES[button] ? OTHER_NAMES[button] : "";
        if (matches(name, button_name(button).text) || matches_any(name, others)) return button;
    }
    uint64_t number;
    bool function_key = (*name == 'f' || *name == 'F') && number_parse(name + 1, 1, 12, &number);
    return function_key ? KEY_F(number) : BUTTON_NONE;
}

Button button_named(const char *name) {
    if (!*name) return BUTTON_NONE;
    Button button = named_without_prefix(name);
    for (size_t i = 0; !button && i < sizeof PREFIXES / sizeof *PREFIXES; i++) {
        size_t length = strlen(PREFIXES[i].typed);
        if (strncasecmp(name, PREFIXES[i].typed, length) != 0) continue;
        const char *rest = name + length;
        rest += *rest && rest[1] && strchr(" -_", *rest);
        char renamed[64];
        snprintf(renamed, sizeof renamed, "%s%s", PREFIXES[i].usual, rest);
        if (*rest) button = named_without_prefix(renamed);
    }
    return button;
}

// Layouts give small letters. In Latin-1, a capital comes 32 places before its small letter.
Button button_labelled(const char *label, KeyLabel *key_label) {
    bool latin = strlen(label) == 2 && label[0] == '\xc3';
    const char small[] = {label[0], latin ? (char)(label[1] | 0x20) : '\0', '\0'};
    for (Button key = KEY_SPACE + 1; key_label && key < KEY_ESCAPE; key++) {
        const char *shown = button_name(key).text[0] ? key_label(key) : NULL;
        if (shown && (strcmp(shown, label) == 0 || (latin && strcmp(shown, small) == 0)))
            return key;
    }
    return BUTTON_NONE;
}
