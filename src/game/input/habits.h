// What the player has been playing with, so that signs and hints can name it. Zeroed Habits are
// those of someone at a keyboard who has pressed nothing.
#pragma once

#include "game/input/bindings.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_MOUSE, DEVICE_TOUCH } Device;

typedef struct {
    Device device;             // that was pressed last
    Button last[INTENT_COUNT]; // that was used for each, in play
} Habits;
