// An instrument is a few sine waves and a band of noise, each with its own envelope.
#pragma once

enum { PARTIALS = 8 };

// Times are in seconds, and are those of an exponential: how long it takes to go 63% of the way.
typedef struct {
    struct {
        float ratio, level; // to the note's frequency and loudness
    } partials[PARTIALS];
    struct {
        float level, hertz, decay;
    } noise;
    float attack, decay, release;
    float bloom;           // how much later the higher partials arrive, as in a horn
    float damping;         // how much sooner they die, as in a string
    float bend, bend_time; // the note slides in from this many semitones away
    float vibrato;         // in semitones
    float width;           // how far apart odd and even partials stand, from 0 to 1
    float reverb;
} Instrument;
