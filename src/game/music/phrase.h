// Eight bars of chords and melody, as plain data.
#pragma once

#include "game/music/harmony.h"

#include <stdint.h>

enum {
    PHRASE_BARS = 8,
    BAR_EIGHTHS = 8,
    CHORD_EIGHTHS = 4,
    PHRASE_EIGHTHS = PHRASE_BARS * BAR_EIGHTHS,
    PHRASE_CHORDS = PHRASE_EIGHTHS / CHORD_EIGHTHS,
};

typedef struct {
    int start, length; // in eighth notes
    int degree;
    bool opens_motif;
    bool must_be_tonic;
} MelodyNote;

typedef struct {
    Key key;
    Chord chords[PHRASE_CHORDS];
    MelodyNote melody[PHRASE_EIGHTHS];
    int melody_count;
} Phrase;

// The chord that a note is heard against. One that is tied over a beat anticipates that beat's.
Chord phrase_chord_under(const Phrase *phrase, MelodyNote note);

// Bends the melody to the chords, changing its shape as little as can be: stressed notes become
// notes of the chord, and any other note outside it moves on by a step.
void phrase_fit_melody(Phrase *phrase);
