// Keys, chords and voice leading. A pitch is a MIDI note number; a degree counts scale steps from
// the tonic, and may be any whole number.
#pragma once

#include <stdbool.h>

enum { OCTAVE = 12, DEGREES = 7, CHORD_VOICES = 3 };

// Each is the major scale, begun on this degree of it.
typedef enum { MAJOR = 0, DORIAN = 1, LYDIAN = 3, MIXOLYDIAN = 4 } Scale;

typedef struct {
    int tonic; // a pitch
    Scale scale;
} Key;

typedef struct {
    Key key;
    int root; // a degree
    bool seventh;
} Chord;

typedef struct {
    int bass;
    int upper[CHORD_VOICES]; // rising
} Voicing;

int key_pitch(Key key, int degree);

// The same note, moved by octaves into the one that starts at `lowest`.
int pitch_folded(int pitch, int lowest);

// The pitch this many scale steps above the root: 2 is the third and 4 the fifth.
int chord_pitch(Chord chord, int steps);
bool chord_has(Chord chord, int pitch);

// The nearest note of the chord above `pitch`, or below it if `direction` is -1.
int chord_next(Chord chord, int pitch, int direction);

// The voicing of `chord` that is reached most smoothly from `from`, with no parallel fifths or
// octaves. All zeros will do for `from` at the start of a piece.
Voicing chord_voiced(Chord chord, Voicing from);
