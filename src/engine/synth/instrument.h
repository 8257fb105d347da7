// An instrument is a few sine waves and a band of noise, each with its own envelope.
#pragma once

enum { PARTIALS = 8 };

// Times are in seconds, and are time constants: how long it takes to go 63% of the way.
typedef struct {
    struct {
        float ratio, level; // to the note's frequency and loudness
    } partials[PARTIALS];
    struct {
        float level, hertz, decay;
    } noise;
    float attack, decay, release;
    float attack_spread;   // how much later the higher partials arrive, as in a horn
    float damping;         // how much sooner they die, as in a string
    float bend, bend_time; // the note slides in from this many semitones away
    float vibrato;         // in semitones
    float width;           // stereo spread of odd and even partials, from 0 to 1
    float reverb;
} Instrument;
