#include "engine/synth/limiter.h"

#include <math.h>
#include <string.h>

#define DC_BLOCKER_RATE (6.283f * 12 / AUDIO_RATE) // a high-pass at 12 Hz
#define RECOVERY (BLOCK_SECONDS / 0.15f)           // from silence to full gain in 0.15 s

static float remove_dc_offset(float sample, float *offset) {
    *offset += (sample - *offset) * DC_BLOCKER_RATE;
    return sample - *offset;
}

void limiter_render(Limiter *limiter, const Bus *bus, float volume,
                    int16_t out[static 2 * BLOCK_FRAMES]) {
    float next[2 * BLOCK_FRAMES], next_peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        next[2 * i] = remove_dc_offset(bus->left[i], &limiter->offset_left);
        next[2 * i + 1] = remove_dc_offset(bus->right[i], &limiter->offset_right);
    }
    for (int i = 0; i < 2 * BLOCK_FRAMES; i++)
        if (fabsf(next[i]) > next_peak) next_peak = fabsf(next[i]);

    // Both ends of the ramp are safe for the delayed block, so every gain between them is.
    float peak = fmaxf(fmaxf(limiter->delayed_peak, next_peak), LIMITER_CEILING);
    float from = limiter->gain;
    limiter->gain = fminf(move_towards(from, volume, RECOVERY), LIMITER_CEILING / peak);
    float slope = (limiter->gain - from) / (2 * BLOCK_FRAMES);
    for (int i = 0; i < 2 * BLOCK_FRAMES; i++)
        out[i] = (int16_t)(limiter->delayed[i] * (from + slope * (float)i) * INT16_MAX);

    memcpy(limiter->delayed, next, sizeof next);
    limiter->delayed_peak = next_peak;
}
