#include "game/music/phrase.h"

#include <limits.h>
#include <stdlib.h>

enum { LOWEST_DEGREE = -3, CHOICES = 14, LOWEST_PITCH = 64, HIGHEST_PITCH = 90, TRITONE = 6 };

// What each fault costs; a step away from the written note costs 1.
enum {
    FORBIDDEN = 1000,
    AWKWARD_LEAP = 30,
    SEMITONE_CLASH = 12,
    WRONG_WAY = 7,
    LEAP_OUT_OF_CHORD = 5,
    WRONG_SIZE = 3,
};

Chord phrase_chord_under(const Phrase *phrase, MelodyNote note) {
    int anticipates = note.start % 2 && note.length > 1;
    return phrase->chords[(note.start + anticipates) / CHORD_EIGHTHS];
}

static bool is_in_chord(const Phrase *phrase, MelodyNote note, int degree) {
    return chord_has(phrase_chord_under(phrase, note), key_pitch(phrase->key, degree));
}

static int cost_of_note(const Phrase *phrase, MelodyNote note, int degree) {
    int pitch = key_pitch(phrase->key, degree);
    bool stressed = note.start % CHORD_EIGHTHS == 0 || note.length > 2;
    if (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH) return FORBIDDEN;
    if (note.must_be_tonic && degree % DEGREES != 0) return FORBIDDEN;
    if (stressed && !is_in_chord(phrase, note, degree)) return FORBIDDEN;

    // A held note clashes if it lies a semitone above the chord that it ends on.
    Chord last = phrase->chords[(note.start + note.length - 1) / CHORD_EIGHTHS];
    bool clashes = note.length > 1 && chord_has(last, pitch - 1);
    return abs(degree - note.degree) + (clashes ? SEMITONE_CLASH : 0);
}

static int sign(int value) {
    return (value > 0) - (value < 0);
}

typedef struct {
    int degree, pitch;
    bool in_chord;
    int cost; // of the best melody that ends here
} Choice;

static int cost_of_move(Choice from, Choice to, MelodyNote note, int written_move) {
    int move = to.degree - from.degree, semitones = abs(to.pitch - from.pitch);
    if (!from.in_chord && (abs(move) != 1 || note.opens_motif)) return FORBIDDEN;
    if (note.must_be_tonic && abs(move) != 1) return FORBIDDEN;
    int cost = semitones == TRITONE || abs(move) > 5 ? AWKWARD_LEAP : 0;
    if (!to.in_chord && abs(move) > 1) cost += LEAP_OUT_OF_CHORD;
    if (note.opens_motif) return cost;
    return cost + WRONG_SIZE * abs(move - written_move) +
           (sign(move) != sign(written_move) ? WRONG_WAY : 0);
}

// The cheapest path through every choice of degree for every note, by dynamic programming.
void phrase_fit_melody(Phrase *phrase) {
    MelodyNote *melody = phrase->melody;
    Choice choices[2][CHOICES] = {0};
    uint8_t came_from[PHRASE_EIGHTHS][CHOICES] = {0};
    int best = 0;
    for (int n = 0; n < phrase->melody_count; n++) {
        Choice *before = choices[(n + 1) % 2], *now = choices[n % 2];
        best = 0;
        for (int to = 0; to < CHOICES; to++) {
            int degree = LOWEST_DEGREE + to;
            now[to] = (Choice){degree, key_pitch(phrase->key, degree),
                               is_in_chord(phrase, melody[n], degree), n ? INT_MAX : 0};
            for (int from = 0; n && from < CHOICES; from++) {
                int cost =
                    before[from].cost + cost_of_move(before[from], now[to], melody[n],
                                                     melody[n].degree - melody[n - 1].degree);
                if (cost >= now[to].cost) continue;
                now[to].cost = cost;
                came_from[n][to] = (uint8_t)from;
            }
            now[to].cost += cost_of_note(phrase, melody[n], degree);
            if (n == phrase->melody_count - 1 && !now[to].in_chord) now[to].cost += FORBIDDEN;
            if (now[to].cost < now[best].cost) best = to;
        }
    }
    for (int n = phrase->melody_count - 1; n >= 0; n--) {
        melody[n].degree = LOWEST_DEGREE + best;
        best = came_from[n][best];
    }
}
