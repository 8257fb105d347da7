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

// Makes `button` the intent's only key, or its only pad button, besides the fixed ones. An intent
// that loses the button gets the ones that this frees.
void bindings_assign(Bindings *bindings, Intent intent, Button button);

// Takes away every button that may change.
void bindings_clear(Bindings *bindings, Intent intent);

// The first of the intent's changeable buttons that comes after `after`, or BUTTON_NONE.
Button bindings_next(const Bindings *bindings, Intent intent, Button after);
