// The last stage: removes DC offset, keeps peaks below full scale and makes 16-bit samples.
// It looks one block ahead, to lower the gain before a peak. Plain data; it starts as all zeros.
#pragma once

#include "engine/synth/block.h"

#include <stdint.h>

#define LIMITER_CEILING 0.89f // 1 dB below full scale

typedef struct {
    float delayed[2 * BLOCK_FRAMES]; // left and right in turn
    float delayed_peak;
    float offset_left, offset_right;
    float gain;
} Limiter;

// Takes a block and gives the one before. The gain moves smoothly, and to no more than `volume`.
void limiter_render(Limiter *limiter, const Bus *bus, float volume,
                    int16_t out[static 2 * BLOCK_FRAMES]);
