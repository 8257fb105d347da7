#include "game/input/button_names.h"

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
    {KEY_UP + 1, "Page-Up Page-Down Home End"},
    {KEY_PAD_0, "Num-0 Num-1 Num-2 Num-3 Num-4 Num-5 Num-6 Num-7 Num-8 Num-9 Num-Point Num-Divide "
                "Num-Times Num-Minus Num-Plus Num-Enter"},
    {KEY_LEFT_SHIFT, "Left-Shift"},
    {KEY_LEFT_SHIFT + 4, "Right-Shift"},
    {PAD_A, "Pad-A Pad-B Pad-X Pad-Y Pad-LB Pad-RB Pad-Back"},
    {PAD_LEFT_THUMB, "Pad-LS Pad-RS"},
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

Button button_named(const char *name) {
    for (Button button = KEY_SPACE; *name && button < BUTTON_COUNT; button++)
        if (strcasecmp(name, button_name(button).text) == 0) return button;
    return BUTTON_NONE;
}
