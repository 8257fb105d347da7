// The sequencer: keeps time, and applies what the game asks for at the next beat or
// bar. Plain data; it starts as all zeros.
#pragma once

#include "game/music/band.h"

typedef struct {
    uint64_t seed;     // another seed is another piece, from the next beat
    int stage;         // its mood starts with the next bar
    bool cycles_moods; // go on to the next mood after each form, where there are no stages
    int energy;        // from 0 to MAX_CHAIN
    bool finished;     // play the ending, from the next beat
} MusicRequest;

typedef struct {
    MusicRequest wanted, playing;
    int phrases;      // played in this stage
    float until_step; // seconds
    Band band;
} Music;

// The first call starts the music.
void music_request(Music *music, MusicRequest request);

// Plays whatever notes begin in the next block.
void music_advance(Music *music, Synth *synth);

// The chord that is playing, from which effects take their notes.
Chord music_chord(const Music *music);
