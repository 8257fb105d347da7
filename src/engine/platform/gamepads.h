// Gamepads, which may come and go at any time. Needs an open window.
#pragma once

#include "engine/base/pad.h"

// A joystick with no gamepad mapping is absent: some keyboards and mice are listed as joysticks.
void gamepads_read(Pad pads[MAX_PADS]);

// Takes lines in the format of SDL's gamecontrollerdb.txt; of two for one pad, the later wins.
void gamepads_add_mappings(const char *text);

// The name of a joystick that has no mapping and on which a button is held, or NULL.
const char *gamepads_unmapped_in_use(void);
