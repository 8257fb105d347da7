#include "game/music/harmony.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LOWEST_BASS = 36,
    LOWEST_UPPER = 52,
    HIGHEST_UPPER = 72,
    MIDDLE_UPPER = 61,
    FIFTH = 7,
    PARALLEL_COST = 100,
    SEMITONE_CLASH_COST = 100,
};

static int modulo(int value, int by) {
    return (value % by + by) % by;
}

// Five whole tones and two semitones, spread as evenly as can be, are the major scale.
static int major_pitch(int degree) {
    int twelfths = degree * OCTAVE + 5;
    return (twelfths - modulo(twelfths, DEGREES)) / DEGREES;
}

int key_pitch(Key key, int degree) {
    return key.tonic + major_pitch((int)key.scale + degree) - major_pitch((int)key.scale);
}

int pitch_folded(int pitch, int lowest) {
    return lowest + modulo(pitch - lowest, OCTAVE);
}

int chord_pitch(Chord chord, int steps) {
    return key_pitch(chord.key, chord.root + steps);
}

bool chord_has(Chord chord, int pitch) {
    for (int steps = 0; steps <= (chord.seventh ? 6 : 4); steps += 2)
        if ((pitch - chord_pitch(chord, steps)) % OCTAVE == 0) return true;
    return false;
}

int chord_next(Chord chord, int pitch, int direction) {
    do
        pitch += direction;
    while (!chord_has(chord, pitch));
    return pitch;
}

static bool are_parallel(int low_from, int high_from, int low, int high) {
    int interval = (high - low) % OCTAVE;
    return low != low_from && (interval == 0 || interval == FIFTH) &&
           (high_from - low_from) % OCTAVE == interval;
}

static int cost_of_move(const Voicing *from, const Voicing *to) {
    int cost = abs(to->upper[1] - MIDDLE_UPPER); // or the chords would drift to one end
    for (int i = 0; i < CHORD_VOICES; i++) {
        if (from->bass) cost += 3 * abs(to->upper[i] - from->upper[i]);
        if (are_parallel(from->bass, from->upper[i], to->bass, to->upper[i])) cost += PARALLEL_COST;
        for (int j = 0; j < i; j++) {
            if (are_parallel(from->upper[j], from->upper[i], to->upper[j], to->upper[i]))
                cost += PARALLEL_COST;
            if ((to->upper[i] - to->upper[j]) % OCTAVE == 1) cost += SEMITONE_CLASH_COST;
        }
    }
    return cost;
}

static void sort_upper(Voicing *voicing) {
    int *upper = voicing->upper;
    for (int i = 1; i < CHORD_VOICES; i++)
        for (int j = i; j > 0 && upper[j] < upper[j - 1]; j--) {
            int lower = upper[j];
            upper[j] = upper[j - 1];
            upper[j - 1] = lower;
        }
}

// Tries each note in each of two octaves. Above a seventh chord's bass, the root is left out.
Voicing chord_voiced(Chord chord, Voicing from) {
    Voicing best = {0};
    int min = INT_MAX;
    for (int octaves = 0; octaves < 1 << CHORD_VOICES; octaves++) {
        Voicing tried = {.bass = pitch_folded(chord_pitch(chord, 0), LOWEST_BASS)};
        for (int i = 0; i < CHORD_VOICES; i++)
            tried.upper[i] = pitch_folded(chord_pitch(chord, 2 * (i + chord.seventh)),
                                          LOWEST_UPPER + OCTAVE * (octaves >> i & 1));
        sort_upper(&tried);
        int cost = cost_of_move(&from, &tried);
        if (tried.upper[CHORD_VOICES - 1] > HIGHEST_UPPER || cost >= min) continue;
        min = cost;
        best = tried;
    }
    return best;
}
