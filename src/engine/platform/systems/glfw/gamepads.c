#include "engine/platform/gamepads.h"

#include "engine/base/lines.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdio.h>
#include <string.h>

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

// A GUID is a bus, a checksum, a vendor, 0000, a product, 0000 and a version, four digits each.
// SDL 2.26 began to fill in the checksum, where GLFW has zeros.
static void clear_checksum(char *mapping) {
    if (strcspn(mapping, ",") == 32 && !strncmp(mapping + 12, "0000", 4) &&
        !strncmp(mapping + 20, "0000", 4))
        memset(mapping + 4, '0', 4);
}

void gamepads_add_mappings(const char *text) {
    for (Line line = {.next = text}; line_next(&line);) {
        char mapping[1024]; // the longest that GLFW reads
        snprintf(mapping, sizeof mapping, "%.*s", (int)line.length, line.start);
        char *start = mapping + strspn(mapping, " \t");
        clear_checksum(start);
        glfwUpdateGamepadMappings(start);
    }
}

const char *gamepads_unmapped_in_use(void) {
    for (int slot = 0; slot < MAX_PADS; slot++) {
        int count;
        const unsigned char *buttons = glfwGetJoystickButtons(slot, &count);
        if (buttons && memchr(buttons, GLFW_PRESS, (size_t)count) && !glfwJoystickIsGamepad(slot))
            return glfwGetJoystickName(slot);
    }
    return NULL;
}
