// The written half of the music: a key, a groove and a band for each stage.
#pragma once

#include "game/music/harmony.h"
#include "game/music/instruments.h"
#include "game/sim/rules.h"

enum { PROGRESSION_CHOICES = 2, PARTS = 7 };

// One line of the accompaniment. The pattern repeats, with one character for each step:
//   x o        a drum hit, loud or soft      C c    the chord, loud or soft
//   R T F O    bass: root, third, fifth, octave      >    bass: a step away from the next root
//   0 to 5     one note of the chord, counting up    - .  hold; rest
typedef struct {
    InstrumentName instrument;
    int layer; // is in at full strength from this length of chain
    float level, pan;
    const char *pattern;
} Part;

typedef struct {
    int semitones_up; // from the piece's home key
    Scale scale;
    int beats_per_minute;
    int steps_per_beat; // 4, or 3 for a shuffle
    float swing;        // how late every second step is, in steps
    // Chords are named by their root, from 1 for the tonic. A progression has a character for each
    // half of its eight bars, and the seed chooses among them.
    const char *sevenths;
    const char *verses[PROGRESSION_CHOICES], *bridges[PROGRESSION_CHOICES];
    bool states_theme; // in its verses; other moods have a tune of their own and quote the theme
    InstrumentName lead, second;
    Part parts[PARTS];
} Mood;

const Mood *mood_of_stage(int stage);
