#include "engine/synth/voice.h"

#include <math.h>

#define QUARTER_TURN 0x40000000u
#define INAUDIBLE 2e-4f // 74 dB below full scale

// Partials fade out over the last stretch below this, so that none can fold over and alias.
#define HIGHEST_HERTZ 18000.0f
#define FADE_HERTZ 3000.0f

#define VIBRATO_HERTZ 5.5f
#define VIBRATO_ONSET 0.4f // seconds; short notes have none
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

// The factor by which an exponential with this time constant falls in one block.
static float block_decay(float seconds) {
    return seconds > 0 ? expf(-BLOCK_SECONDS / seconds) : 0;
}

static Envelope envelope_start(float peak, float attack, float decay) {
    return (Envelope){.target = peak, .rate = 1 - block_decay(attack), .decay = block_decay(decay)};
}

static bool envelope_is_over(const Envelope *envelope) {
    return envelope->level + envelope->target == 0;
}

// Moves on a block, and gives the gain at its end for a sound at this frequency.
static float envelope_advance(Envelope *envelope, Tone tone, float hertz) {
    envelope->level += (envelope->target - envelope->level) * envelope->rate;
    envelope->target *= envelope->decay;
    if (envelope->level + envelope->target < INAUDIBLE) envelope->level = envelope->target = 0;
    float over_cutoff = hertz * tone.inverse_cutoff;
    float in_band = clamped((HIGHEST_HERTZ - hertz) * (1 / FADE_HERTZ), 0, 1);
    envelope->last_gain = envelope->level * tone.volume * in_band / (1 + over_cutoff * over_cutoff);
    return envelope->last_gain;
}

void voice_start(Voice *voice, Note note, uint32_t noise_seed) {
    const Instrument *instrument = note.instrument;
    *voice = (Voice){
        .busy = true,
        .note = note,
        .age = -note.delay,
        .bend = instrument->bend,
        .noise = envelope_start(note.level * instrument->noise.level, instrument->attack,
                                instrument->noise.decay),
        .noise_bits = noise_seed,
    };
    for (int i = 0; i < PARTIALS; i++) {
        float height = fmaxf(instrument->partials[i].ratio - 1, 0);
        voice->partials[i] =
            envelope_start(note.level * instrument->partials[i].level,
                           instrument->attack * (1 + instrument->attack_spread * height),
                           instrument->decay / (1 + instrument->damping * height));
    }
}

void voice_release(Voice *voice, float seconds) {
    float left = block_decay(seconds);
    voice->released = true;
    for (int i = 0; i <= PARTIALS; i++) {
        Envelope *envelope = i < PARTIALS ? &voice->partials[i] : &voice->noise;
        envelope->target = 0;
        envelope->rate = 1 - fminf(left, envelope->decay);
    }
}

static void add_partial(Voice *voice, int which, Tone tone, float hertz, float *restrict out) {
    float from = voice->partials[which].last_gain;
    float slope = (envelope_advance(&voice->partials[which], tone, hertz) - from) / BLOCK_FRAMES;
    uint32_t phase = voice->phases[which], stride = phase_of(hertz * (1.0f / AUDIO_RATE));
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += stride)
        out[i] += sine(phase) * (from + slope * (float)i);
    voice->phases[which] = phase;
}

// White noise through a two-pole band-pass filter.
static void add_noise(Voice *voice, Tone tone, float hertz, float *restrict out) {
    float from = voice->noise.last_gain;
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
static float advance_bend(Voice *voice, const Instrument *instrument) {
    float depth = instrument->vibrato * clamped(voice->age / VIBRATO_ONSET, 0, 1);
    float semitones = voice->bend + depth * sine(phase_of(voice->age * VIBRATO_HERTZ));
    voice->bend = fabsf(voice->bend) > 1e-3f ? voice->bend * block_decay(instrument->bend_time) : 0;
    return exp2f(semitones / 12);
}

void voice_render(Voice *voice, Tone tone, Bus *bus) {
    const Instrument *instrument = voice->note.instrument;
    voice->age += BLOCK_SECONDS;
    if (voice->age <= 0) return;
    if (!voice->released && voice->age > voice->note.seconds)
        voice_release(voice, instrument->release);

    float bent = advance_bend(voice, instrument);
    float hertz = 440 * exp2f((voice->note.pitch - 69) / 12) * bent;
    float sides[2][BLOCK_FRAMES] = {{0}};
    bool wide = instrument->width > 0;
    voice->busy = !envelope_is_over(&voice->noise);
    if (voice->busy) add_noise(voice, tone, instrument->noise.hertz * bent, sides[0]);
    for (int i = 0; i < PARTIALS; i++) {
        if (envelope_is_over(&voice->partials[i])) continue;
        add_partial(voice, i, tone, hertz * instrument->partials[i].ratio, sides[wide ? i % 2 : 0]);
        voice->busy = true;
    }
    add_to_bus(sides[0], voice->note.pan - instrument->width, instrument->reverb, bus);
    if (wide) add_to_bus(sides[1], voice->note.pan + instrument->width, instrument->reverb, bus);
}
