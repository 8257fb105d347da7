// Everything that a player can press, in one range. A key is known by its position, and named
// after what a US keyboard has there: letters, digits and punctuation are their ASCII capitals.
#pragma once

#include <stdbool.h>

// Keys have GLFW's numbers, and a pad's buttons are in GLFW's order.
typedef enum {
    BUTTON_NONE,
    KEY_SPACE = ' ',
    KEY_WORLD_1 = 161, // the two keys that a US keyboard lacks
    KEY_ESCAPE = 256,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_CAPS_LOCK = 280,
    KEY_F1 = 290, // the rest follow: KEY_F(3)
    KEY_PAD_0 = 320,
    KEY_PAD_ENTER = 335,
    KEY_LEFT_SHIFT = 340, // then Ctrl and Alt, as on the right
    KEY_RIGHT_SHIFT = 344,

    MOUSE_LEFT = 349,
    MOUSE_RIGHT,
    MOUSE_MIDDLE,

    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_GUIDE,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    BUTTON_COUNT
} Button;

#define KEY_F(number) (KEY_F1 - 1 + (number))

static inline bool button_on_pad(Button button) {
    return button >= PAD_A;
}
