#include "engine/synth/voice.h"

#include <math.h>

#define QUARTER_TURN 0x40000000u
#define INAUDIBLE 2e-4f // 74 dB below full scale

// Partials fade out over the last stretch below this, so that none can fold over and alias.
#define HIGHEST_HERTZ 18000.0f
#define FADE_HERTZ 3000.0f

#define VIBRATO_HERTZ 5.5f
#define VIBRATO_ONSET 0.4f // seconds; short notes stay straight
#define NOISE_BANDWIDTH 0.9f

// A phase is a fraction of a turn in 32 bits, so that it wraps by itself. The polynomial is a
// least-squares fit whose error is 100 dB down.
static inline float sine(uint32_t phase) {
    float x = (float)(int32_t)phase * 0x1p-31f, xx = x * x;
    return x * (1 - xx) * (3.1415358f + xx * (-2.0249736f + xx * (0.5181195f - xx * 0.0642177f)));
}

static uint32_t phase_of(float turns) {
    return (uint32_t)(int64_t)(turns * 0x1p32f);
}

// What is left of an exponential after one block.
static float left_after_block(float seconds) {
    return seconds > 0 ? expf(-BLOCK_SECONDS / seconds) : 0;
}

static Envelope envelope_start(float peak, float attack, float decay) {
    return (Envelope){
        .target = peak, .chase = 1 - left_after_block(attack), .decay = left_after_block(decay)};
}

static bool envelope_is_over(const Envelope *envelope) {
    return envelope->level + envelope->target == 0;
}

// Moves on a block, and gives the gain at its end for a sound at this frequency.
static float envelope_advance(Envelope *envelope, Tone tone, float hertz) {
    envelope->level += (envelope->target - envelope->level) * envelope->chase;
    envelope->target *= envelope->decay;
    if (envelope->level + envelope->target < INAUDIBLE) envelope->level = envelope->target = 0;
    float over_cutoff = hertz * tone.dullness;
    float in_band = clamped((HIGHEST_HERTZ - hertz) * (1 / FADE_HERTZ), 0, 1);
    envelope->heard = envelope->level * tone.volume * in_band / (1 + over_cutoff * over_cutoff);
    return envelope->heard;
}

void voice_start(Voice *voice, Note note, uint32_t noise_seed) {
    const Instrument *made = note.instrument;
    *voice = (Voice){
        .busy = true,
        .note = note,
        .age = -note.delay,
        .bend = made->bend,
        .noise = envelope_start(note.level * made->noise.level, made->attack, made->noise.decay),
        .noise_bits = noise_seed,
    };
    for (int i = 0; i < PARTIALS; i++) {
        float height = fmaxf(made->partials[i].ratio - 1, 0);
        voice->partials[i] = envelope_start(note.level * made->partials[i].level,
                                            made->attack * (1 + made->bloom * height),
                                            made->decay / (1 + made->damping * height));
    }
}

void voice_release(Voice *voice, float seconds) {
    float left = left_after_block(seconds);
    voice->released = true;
    for (int i = 0; i <= PARTIALS; i++) {
        Envelope *envelope = i < PARTIALS ? &voice->partials[i] : &voice->noise;
        envelope->target = 0;
        envelope->chase = 1 - fminf(left, envelope->decay);
    }
}

static void add_partial(Voice *voice, int which, Tone tone, float hertz, float *restrict out) {
    float from = voice->partials[which].heard;
    float slope = (envelope_advance(&voice->partials[which], tone, hertz) - from) / BLOCK_FRAMES;
    uint32_t phase = voice->phases[which], stride = phase_of(hertz * (1.0f / AUDIO_RATE));
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += stride)
        out[i] += sine(phase) * (from + slope * (float)i);
    voice->phases[which] = phase;
}

// White noise through a two-pole band-pass filter.
static void add_noise(Voice *voice, Tone tone, float hertz, float *restrict out) {
    float from = voice->noise.heard;
    float slope = (envelope_advance(&voice->noise, tone, hertz) - from) / BLOCK_FRAMES;
    uint32_t centre = phase_of(hertz * (1.0f / AUDIO_RATE));
    float width = 0.5f * NOISE_BANDWIDTH * sine(centre), scale = 1 / (1 + width);
    float ring = 2 * scale * sine(centre + QUARTER_TURN), damp = scale * (1 - width);
    float gain = scale * width / NOISE_BANDWIDTH * 0x1p-31f;
    float last = voice->noise_last, before_last = voice->noise_before_last;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        voice->noise_bits = voice->noise_bits * 1664525u + 1013904223u;
        float now = gain * (float)(int32_t)voice->noise_bits - damp * before_last + ring * last;
        out[i] += (now - before_last) * (from + slope * (float)i);
        before_last = last;
        last = now;
    }
    voice->noise_last = last;
    voice->noise_before_last = before_last;
}

// Panning keeps the power constant.
static void add_to_bus(const float *restrict sound, float pan, float reverb, Bus *restrict bus) {
    float across = clamped(0.5f + 0.5f * pan, 0, 1);
    float left = sqrtf(1 - across), right = sqrtf(across);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->left[i] += sound[i] * left;
        bus->right[i] += sound[i] * right;
        bus->to_reverb[i] += sound[i] * reverb;
    }
}

// The ratio by which slide and vibrato move the pitch in this block.
static float advance_bend(Voice *voice, const Instrument *made) {
    float depth = made->vibrato * clamped(voice->age / VIBRATO_ONSET, 0, 1);
    float semitones = voice->bend + depth * sine(phase_of(voice->age * VIBRATO_HERTZ));
    voice->bend = fabsf(voice->bend) > 1e-3f ? voice->bend * left_after_block(made->bend_time) : 0;
    return exp2f(semitones / 12);
}

void voice_render(Voice *voice, Tone tone, Bus *bus) {
    const Instrument *made = voice->note.instrument;
    voice->age += BLOCK_SECONDS;
    if (voice->age <= 0) return;
    if (!voice->released && voice->age > voice->note.seconds) voice_release(voice, made->release);

    float bent = advance_bend(voice, made);
    float hertz = 440 * exp2f((voice->note.pitch - 69) / 12) * bent;
    float sides[2][BLOCK_FRAMES] = {{0}};
    bool wide = made->width > 0;
    voice->busy = !envelope_is_over(&voice->noise);
    if (voice->busy) add_noise(voice, tone, made->noise.hertz * bent, sides[0]);
    for (int i = 0; i < PARTIALS; i++) {
        if (envelope_is_over(&voice->partials[i])) continue;
        add_partial(voice, i, tone, hertz * made->partials[i].ratio, sides[wide ? i % 2 : 0]);
        voice->busy = true;
    }
    add_to_bus(sides[0], voice->note.pan - made->width, made->reverb, bus);
    if (wide) add_to_bus(sides[1], voice->note.pan + made->width, made->reverb, bus);
}
