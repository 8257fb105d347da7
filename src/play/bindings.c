#include "play/bindings.h"

#include "play/button_names.h"

Bindings bindings_default(void) {
    return (Bindings){{
        [KEY_LEFT] = ACTION_LEFT,
        [PAD_LEFT] = ACTION_LEFT,
        ['A'] = ACTION_LEFT,
        [KEY_RIGHT] = ACTION_RIGHT,
        [PAD_RIGHT] = ACTION_RIGHT,
        ['D'] = ACTION_RIGHT,
        [KEY_UP] = ACTION_JUMP,
        [KEY_SPACE] = ACTION_JUMP,
        ['W'] = ACTION_JUMP,
        [PAD_A] = ACTION_JUMP,
        [KEY_ESCAPE] = ACTION_PAUSE,
        [PAD_START] = ACTION_PAUSE,
        ['P'] = ACTION_PAUSE,
        ['R'] = ACTION_RESTART,
        [PAD_BACK] = ACTION_RESTART,
        ['V'] = ACTION_VIEW,
        [PAD_Y] = ACTION_VIEW,
        ['M'] = ACTION_MUTE,
    }};
}

bool bindings_may_change(Button button) {
    return button_name(button).text[0];
}

Button bindings_next(const Bindings *bindings, Action action, Button after) {
    for (Button button = after + 1; button < BUTTON_COUNT; button++)
        if (bindings->action[button] == action && bindings_may_change(button)) return button;
    return BUTTON_NONE;
}

void bindings_assign(Bindings *bindings, Action action, Button button) {
    Action loser = bindings->action[button] == action ? ACTION_NONE : bindings->action[button];
    for (Button old = BUTTON_NONE; (old = bindings_next(bindings, action, old));)
        if (button_on_pad(old) == button_on_pad(button)) bindings->action[old] = loser;
    bindings->action[button] = action;
}

void bindings_clear(Bindings *bindings, Action action) {
    for (Button old = BUTTON_NONE; (old = bindings_next(bindings, action, old));)
        bindings->action[old] = ACTION_NONE;
}
