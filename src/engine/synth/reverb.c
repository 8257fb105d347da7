#include "engine/synth/reverb.h"

#include <math.h>
#include <string.h>

#define RT60_SECONDS 2.1f // by 60 dB
#define DIFFUSION 0.62f
#define DAMPING 0.17f // each neighbour's share of a sample: the highs fade first
#define WET 0.38f
#define DENORMAL_GUARD 1e-12f // keeps a dying tail out of the slow, subnormal numbers

// Primes, so that echoes seldom coincide. Each is longer than a block, so no sample of a block
// depends on another.
static const int DIFFUSER_FRAMES[REVERB_DIFFUSERS] = {173, 281, 449, 727};
static const int LINE_FRAMES[REVERB_LINES] = {1399, 1693, 1997, 2311, 2687, 3067, 3499, 3989};

static const float *delay_read(const Delay *delay, uint32_t now, int frames_ago) {
    return delay->samples + (now + DELAY_FRAMES - frames_ago) % DELAY_FRAMES;
}

static void delay_write(Delay *delay, uint32_t now, const float *block) {
    size_t size = BLOCK_FRAMES * sizeof *block;
    memcpy(delay->samples + now, block, size);
    if (now < 2 * BLOCK_FRAMES) memcpy(delay->samples + DELAY_FRAMES + now, block, size);
}

static void diffuse(Delay *delay, uint32_t now, int frames, float *restrict sound) {
    const float *old = delay_read(delay, now, frames);
    float kept[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        kept[i] = sound[i] + DIFFUSION * old[i] + DENORMAL_GUARD;
        sound[i] = old[i] - DIFFUSION * kept[i];
    }
    delay_write(delay, now, kept);
}

static void read_line(const Delay *delay, uint32_t now, int frames, float *restrict out) {
    const float *old = delay_read(delay, now, frames);
    float fade = powf(1e-3f, (float)frames / (RT60_SECONDS * AUDIO_RATE));
    float gain = fade / sqrtf(REVERB_LINES); // normalises the Hadamard matrix
    for (int i = 0; i < BLOCK_FRAMES; i++)
        out[i] = gain * ((1 - 2 * DAMPING) * old[i + 1] + DAMPING * (old[i] + old[i + 2]));
}

static void sum_and_difference(float *restrict a, float *restrict b) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sum = a[i] + b[i];
        b[i] = a[i] - b[i];
        a[i] = sum;
    }
}

void reverb_render(Reverb *reverb, Bus *bus) {
    float lines[REVERB_LINES][BLOCK_FRAMES];
    for (int n = 0; n < REVERB_DIFFUSERS; n++)
        diffuse(&reverb->diffusers[n], reverb->now, DIFFUSER_FRAMES[n], bus->to_reverb);
    for (int n = 0; n < REVERB_LINES; n++)
        read_line(&reverb->lines[n], reverb->now, LINE_FRAMES[n], lines[n]);

    // A Hadamard matrix spreads each line over all the others and loses no energy.
    for (int span = 1; span < REVERB_LINES; span *= 2)
        for (int n = 0; n < REVERB_LINES; n++)
            if (!(n & span)) sum_and_difference(lines[n], lines[n + span]);

    // Any two of its rows are uncorrelated, which gives stereo width.
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->left[i] += WET * lines[1][i];
        bus->right[i] += WET * lines[2][i];
    }
    for (int n = 0; n < REVERB_LINES; n++) {
        for (int i = 0; i < BLOCK_FRAMES; i++)
            lines[n][i] += bus->to_reverb[i];
        delay_write(&reverb->lines[n], reverb->now, lines[n]);
    }
    reverb->now = (reverb->now + BLOCK_FRAMES) % DELAY_FRAMES;
}
