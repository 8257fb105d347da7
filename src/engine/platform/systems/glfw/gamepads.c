#include "engine/platform/gamepads.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

_Static_assert(PAD_LEFT - PAD_A == GLFW_GAMEPAD_BUTTON_DPAD_LEFT &&
                   MAX_PADS == GLFW_JOYSTICK_LAST + 1,
               "pads are laid out as in GLFW");

static Pad read_pad(int slot) {
    GLFWgamepadstate state;
    if (!glfwGetGamepadState(slot, &state)) return (Pad){0};
    Pad pad = {.present = true,
               .x = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X],
               .y = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
    for (Button button = PAD_A; button < BUTTON_COUNT; button++)
        if (state.buttons[button - PAD_A] == GLFW_PRESS) pad.buttons |= pad_bit(button);
    return pad;
}

void gamepads_read(Pad pads[MAX_PADS]) {
    for (int slot = 0; slot < MAX_PADS; slot++)
        pads[slot] = read_pad(slot);
}
