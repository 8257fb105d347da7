// Gamepads, which may come and go at any time. Needs an open window.
#pragma once

#include "engine/base/pad.h"

// A joystick with no gamepad mapping is absent: some keyboards and mice are listed as joysticks.
void gamepads_read(Pad pads[MAX_PADS]);
