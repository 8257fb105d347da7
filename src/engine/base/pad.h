// A gamepad at one moment.
#pragma once

#include "engine/base/button.h"

#include <stdint.h>

enum { MAX_PADS = 16 };

typedef struct {
    bool present;
    uint32_t buttons; // a set of pad_bit
    float x, y;       // the left stick, from -1 to 1, with y downwards
} Pad;

static inline uint32_t pad_bit(Button button) {
    return 1u << (button - PAD_A);
}
