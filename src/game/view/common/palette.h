// The colours that the HUD, menus and other panels share, as 0xRRGGBB. The views' own are in the
// shaders.
#pragma once

#include <stdint.h>

enum { UI_INK = 0x3a2f55, UI_CREAM = 0xfffaf0 };

// The rainbow, from the outside in.
static const uint32_t UI_BANDS[] = {0xff8a94, 0xffd95e, 0x7fe08a, 0x5fd9e8, 0xa99bff};

// Tell a race's ghosts apart, in the order of its rivals.
static const uint32_t UI_GHOSTS[] = {0x5fd9e8, 0xffb14d, 0xf59bea, 0xc4f06b};
