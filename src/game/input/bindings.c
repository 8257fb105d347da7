#include "game/input/bindings.h"

#include "game/input/button_names.h"

#include <stddef.h>

Bindings bindings_default(void) {
    return (Bindings){{
        [KEY_LEFT] = INTENT_LEFT,    [PAD_LEFT] = INTENT_LEFT,    ['A'] = INTENT_LEFT,
        [KEY_RIGHT] = INTENT_RIGHT,  [PAD_RIGHT] = INTENT_RIGHT,  ['D'] = INTENT_RIGHT,
        [KEY_UP] = INTENT_JUMP,      [KEY_SPACE] = INTENT_JUMP,   ['W'] = INTENT_JUMP,
        [PAD_A] = INTENT_JUMP,       [MOUSE_RIGHT] = INTENT_JUMP, [MOUSE_MIDDLE] = INTENT_PAUSE,
        [KEY_ESCAPE] = INTENT_PAUSE, [PAD_START] = INTENT_PAUSE,  ['P'] = INTENT_PAUSE,
        ['R'] = INTENT_RESTART,      [PAD_BACK] = INTENT_RESTART, ['V'] = INTENT_VIEW,
        [PAD_Y] = INTENT_VIEW,       ['M'] = INTENT_MUTE,
    }};
}

bool bindings_may_change(Button button) {
    return button_name(button).text[0];
}

Button bindings_next(const Bindings *bindings, Intent intent, Button after) {
    for (Button button = after + 1; button < BUTTON_COUNT; button++)
        if (bindings->intent[button] == intent && bindings_may_change(button)) return button;
    return BUTTON_NONE;
}

Intent bindings_assign(Bindings *bindings, Intent intent, Button button) {
    Intent loser = bindings->intent[button] == intent ? INTENT_NONE : bindings->intent[button];
    for (Button old = BUTTON_NONE; (old = bindings_next(bindings, intent, old));)
        if (button_on_pad(old) == button_on_pad(button)) bindings->intent[old] = INTENT_NONE;
    bindings->intent[button] = intent;
    return loser;
}

Button bindings_stand_in(const Bindings *bindings, Button button) {
    static const struct {
        Button key, twin;
    } TWINS[] = {
        {KEY_PAD_ENTER, KEY_ENTER},        {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT},
        {KEY_RIGHT_SHIFT, KEY_LEFT_SHIFT}, {KEY_PAD_0 + 2, KEY_DOWN},
        {KEY_PAD_0 + 4, KEY_LEFT},         {KEY_PAD_0 + 6, KEY_RIGHT},
        {KEY_PAD_0 + 8, KEY_UP},
    };
    for (size_t i = 0; i < sizeof TWINS / sizeof *TWINS; i++)
        if (TWINS[i].key == button && !bindings->intent[button]) return TWINS[i].twin;
    return button;
}
