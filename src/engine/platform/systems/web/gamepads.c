#include "engine/platform/gamepads.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stddef.h>
#include <string.h>

// Where the Gamepad API's standard layout has each of our buttons, from PAD_A on.
static const uint8_t STANDARD[] = {0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
_Static_assert(sizeof STANDARD == BUTTON_COUNT - PAD_A, "every button has a place");

static Pad read_pad(int slot) {
    EmscriptenGamepadEvent state = {0};
    if (emscripten_get_gamepad_status(slot, &state) != EMSCRIPTEN_RESULT_SUCCESS ||
        !state.connected || strcmp(state.mapping, "standard") != 0)
        return (Pad){0};
    Pad pad = {.present = true, .x = (float)state.axis[0], .y = (float)state.axis[1]};
    for (Button button = PAD_A; button < BUTTON_COUNT; button++)
        if (state.digitalButton[STANDARD[button - PAD_A]]) pad.buttons |= pad_bit(button);
    return pad;
}

// clang-format off
// A page that is embedded in another may be forbidden to ask, which raises an exception.
EM_JS(bool, page_may_read_pads, (void), {
    try { return !!navigator.getGamepads(); } catch (error) { return false; }
})
// clang-format on

void gamepads_read(Pad pads[MAX_PADS]) {
    bool sampled =
        page_may_read_pads() && emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS;
    int count = sampled ? emscripten_get_num_gamepads() : 0;
    for (int slot = 0; slot < MAX_PADS; slot++)
        pads[slot] = slot < count ? read_pad(slot) : (Pad){0};
}

// The browser has its own mappings.
void gamepads_add_mappings(const char *text) {
    (void)text;
}

const char *gamepads_unmapped_in_use(void) {
    return NULL;
}
