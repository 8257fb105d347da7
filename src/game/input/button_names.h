// Buttons' names: the one that the game writes, such as "Left-Shift", and the others that people
// type.
#pragma once

#include "engine/base/button.h"

typedef struct {
    char text[16];
} ButtonName;

// Empty for a button that cannot be bound.
ButtonName button_name(Button button);

// By any of its names, ignoring letter case, spaces, '-' and '_'. This also knows the buttons that
// cannot be bound. BUTTON_NONE if there is no such name.
Button button_named(const char *name);

// What the keyboard's layout has on a key, in UTF-8, or NULL.
typedef const char *KeyLabel(Button key);

// The key that shows `label`, such as "Ö". `key_label` may be NULL.
Button button_labelled(const char *label, KeyLabel *key_label);
