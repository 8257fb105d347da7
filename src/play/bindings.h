// Which button does what in play. The arrows, Escape and a pad's directions and Start cannot be
// changed, so that no choice of keys can lock the player out.
#pragma once

#include "base/button.h"

#include <stdint.h>

typedef enum {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_VIEW,
    ACTION_MUTE,
    ACTION_COUNT
} Action;

typedef struct {
    uint8_t action[BUTTON_COUNT];
} Bindings;

Bindings bindings_default(void);

// False for buttons with a fixed job, and for those without a name to be saved under.
bool bindings_may_change(Button button);

// Makes `button` the action's only key, or its only pad button, besides the fixed ones. An action
// that loses the button gets the ones that this frees.
void bindings_assign(Bindings *bindings, Action action, Button button);

// Takes away every button that may change.
void bindings_clear(Bindings *bindings, Action action);

// The first of the action's changeable buttons that comes after `after`, or BUTTON_NONE.
Button bindings_next(const Bindings *bindings, Action action, Button after);
