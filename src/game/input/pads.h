// Turns readings of all gamepads into the presses of one, whose stick works its direction pad.
// A zeroed Pads has seen none.
#pragma once

#include "engine/base/pad.h"

typedef struct {
    uint32_t present; // a bit for each pad
    uint32_t stick[MAX_PADS];
    uint32_t held;
} Pads;

typedef struct {
    uint32_t pressed, released; // sets of pad_bit
    bool unplugged;
} PadChanges;

PadChanges pads_update(Pads *pads, const Pad readings[MAX_PADS]);
