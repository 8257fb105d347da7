// Names of the buttons that can be bound, as in the settings file: "W", "Left-Shift", "Pad-A".
#pragma once

#include "engine/base/button.h"

typedef struct {
    char text[16];
} ButtonName;

// Empty for any other button.
ButtonName button_name(Button button);

// In any letter case. BUTTON_NONE if there is no such name.
Button button_named(const char *name);
