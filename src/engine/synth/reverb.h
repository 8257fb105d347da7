// A stereo reverb: four all-pass diffusers, then a feedback delay network of eight lines.
// Plain data; all zeros is silence.
#pragma once

#include "engine/synth/block.h"

#include <stdint.h>

enum { REVERB_DIFFUSERS = 4, REVERB_LINES = 8, DELAY_FRAMES = 4096 };

// The first blocks are repeated at the end, so that a block can be read from anywhere in one piece.
typedef struct {
    float samples[DELAY_FRAMES + 2 * BLOCK_FRAMES];
} Delay;

typedef struct {
    Delay diffusers[REVERB_DIFFUSERS], lines[REVERB_LINES];
    uint32_t now; // where every delay is written next
} Reverb;

// Adds the reverberation of `bus->to_reverb` to the bus's left and right.
void reverb_render(Reverb *reverb, Bus *bus);
