// One sounding note. Plain data; all zeros is a silent, free voice.
#pragma once

#include "engine/synth/block.h"
#include "engine/synth/instrument.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const Instrument *instrument;
    float pitch;   // in semitones, numbered as in MIDI: 69 is the A of 440 Hz
    float level;   // 1 is about full scale
    float pan;     // from -1, left, to 1
    float seconds; // until it is released
    float delay;   // seconds until it starts
} Note;

// How a group of voices is heard. It may change at any time without a click.
typedef struct {
    float volume;
    float inverse_cutoff; // 1 over the frequency at which a low-pass halves the level; 0 for none
} Tone;

// `level` follows `target` through a one-pole filter, and `target` decays. Nothing sets the level
// directly, so it cannot jump.
typedef struct {
    float level, target;
    float rate, decay; // per block
    float last_gain;   // the gain at the end of the last block
} Envelope;

typedef struct {
    bool busy, released;
    Note note;
    float age;  // seconds; negative while the note waits
    float bend; // semitones still to slide
    uint32_t phases[PARTIALS];
    Envelope partials[PARTIALS];
    Envelope noise;
    uint32_t noise_bits;
    float noise_last, noise_before_last; // the filter's memory
} Voice;

// `noise_seed` keeps one drum hit from being a copy of the last.
void voice_start(Voice *voice, Note note, uint32_t noise_seed);

// Lets the note die away, with this time constant.
void voice_release(Voice *voice, float seconds);

// Adds the voice's next block to `bus`.
void voice_render(Voice *voice, Tone tone, Bus *bus);
