// Which button does what in play. The arrows, Escape and a pad's directions and Start cannot be
// changed, so that no choice of keys can lock the player out.
#pragma once

#include "engine/base/button.h"

#include <stdint.h>

typedef enum {
    INTENT_NONE,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_JUMP,
    INTENT_PAUSE,
    INTENT_RESTART,
    INTENT_VIEW,
    INTENT_MUTE,
    INTENT_COUNT
} Intent;

typedef struct {
    uint8_t intent[BUTTON_COUNT];
} Bindings;

Bindings bindings_default(void);

// False for buttons with a fixed job, and for those without a name to be saved under.
bool bindings_may_change(Button button);

// Makes `button` the intent's only key, or its only pad button, besides the fixed ones. Returns the
// intent that loses the button, if any. That gets nothing in return: a jump key that had become
// Restart would end a run.
Intent bindings_assign(Bindings *bindings, Intent intent, Button button);

// The key that `button` acts as. With no job of its own, a keypad key does that of its twin on the
// main keyboard, and either Shift that of the other.
Button bindings_stand_in(const Bindings *bindings, Button button);

// The first of the intent's changeable buttons that comes after `after`, or BUTTON_NONE.
Button bindings_next(const Bindings *bindings, Intent intent, Button after);
