#include "game/music/composer.h"

#include "engine/base/random.h"

#include <string.h>

enum { CELL_EIGHTHS = 2 * BAR_EIGHTHS };
enum { MOTIF_COUNT = 9, ANSWER_COUNT = 4, LOWEST_TONIC = 65 };

// Two bars each, a character to an eighth note: degrees from 1, a hold or a rest. They give only
// rhythm and shape; the seed reshapes them, and the chords decide the notes.
typedef char Cell[CELL_EIGHTHS + 1];
static const Cell MOTIFS[MOTIF_COUNT] = {
    "5-35-6-53--23-..", ".1235-5-6-53--..", "5--3--1-2345--..",
    "3-3-4565--3-1-..", "1-35-58-7-5-6-..", ".5-43-5-8--65-..",
    "8-7-5-345--65-..", "35-35-6-5-32--..", "1-1-5--43-232-..",
};
static const Cell ANSWERS[ANSWER_COUNT] = {"6-56-8-65-----..", ".3456-532-----..",
                                           "4-43-2-35-----..", "6--5--3-4-32--.."};
static const Cell CLOSES[ANSWER_COUNT] = {"4-6-5-321-----..", "6-53-2-21-----..",
                                          ".6543-2-1-----..", "3-456-7-8-----.."};
static const Cell CADENCE = "6-8-9-7-8-------";
static const char ENDING_CHORDS[] = "4-251-----------";

// The seed's choices are numbered, so that each is independent of the others.
enum { PICK_KEY, PICK_MOTIFS, PICK_SHAPE = 100, PICK_OF_STAGE = 200 };

static int pick(uint64_t seed, int which, int count) {
    return (int)(random_bits(seed, (uint64_t)which) % (uint64_t)count);
}

// The piece's motif number `n`, of which 0 is the theme. From a point that the seed chooses, the
// rest of it is moved up or down.
static void make_motif(uint64_t seed, int n, Cell motif) {
    static const int STRIDES[] = {1, 2, 4, 5, 7, 8}; // each visits every motif
    int first = pick(seed, PICK_MOTIFS, MOTIF_COUNT), stride = pick(seed, PICK_MOTIFS + 1, 6);
    memcpy(motif, MOTIFS[(first + n * STRIDES[stride]) % MOTIF_COUNT], sizeof(Cell));
    int shift = pick(seed, PICK_SHAPE + 2 * n, 3) - 1;
    for (int i = 4 + pick(seed, PICK_SHAPE + 2 * n + 1, 6); i < CELL_EIGHTHS; i++)
        if (motif[i] >= '1') motif[i] = (char)(motif[i] + shift);
}

// Writes the first `bars` of a cell into the phrase at `bar`, `shift` degrees higher.
static void write_cell(Phrase *phrase, int bar, const Cell cell, int bars, int shift) {
    MelodyNote *note = NULL;
    for (int i = 0; i < bars * BAR_EIGHTHS; i++) {
        if (cell[i] == '-' && note) note->length++;
        if (cell[i] < '0') continue;
        bool first = !note;
        note = &phrase->melody[phrase->melody_count++];
        *note = (MelodyNote){bar * BAR_EIGHTHS + i, 1, cell[i] - '1' + shift, first, false};
    }
}

static void write_chords(Phrase *phrase, const char *roots, const char *sevenths) {
    for (int i = 0; i < PHRASE_CHORDS; i++) {
        phrase->chords[i] = roots[i] == '-' ? phrase->chords[i - 1]
                                            : (Chord){phrase->key, roots[i] - '1',
                                                      strchr(sevenths, roots[i]) != NULL};
    }
}

static void end_on_tonic(Phrase *phrase) {
    phrase->melody[phrase->melody_count - 1].must_be_tonic = true;
}

static void write_verse(Phrase *phrase, const Cell motif, int answer, int lift) {
    write_cell(phrase, 0, motif, 2, 0);
    write_cell(phrase, 2, ANSWERS[answer % ANSWER_COUNT], 2, lift);
    write_cell(phrase, 4, motif, 2, 0);
    write_cell(phrase, 6, CLOSES[answer / ANSWER_COUNT % ANSWER_COUNT], 2, 0);
    end_on_tonic(phrase);
}

static void write_bridge(Phrase *phrase, const Cell motif, int answer) {
    write_cell(phrase, 0, motif, 2, 1);
    write_cell(phrase, 2, motif, 2, 2);
    write_cell(phrase, 4, motif, 1, 1);
    write_cell(phrase, 5, motif, 1, 2);
    write_cell(phrase, 6, ANSWERS[answer % ANSWER_COUNT], 2, 3);
}

Phrase compose_phrase(uint64_t seed, int stage, Section section, int round) {
    const Mood *mood = mood_of_stage(stage);
    int home = pick(seed, PICK_KEY, OCTAVE);
    Phrase phrase = {.key = {pitch_folded(home + mood->semitones_up, LOWEST_TONIC), mood->scale}};

    // One number makes this mood's other choices, and counts on with each round.
    int choice = pick(seed, PICK_OF_STAGE + stage, 1 << 8) + round * (ANSWER_COUNT + 1);
    const char *verse = mood->verses[(choice / 16 + round) % PROGRESSION_CHOICES];
    const char *bridge = mood->bridges[(choice / 32 + round) % PROGRESSION_CHOICES];
    Cell theme, own;
    make_motif(seed, 0, theme);
    make_motif(seed, 1 + stage, own);
    const char *tune = mood->states_theme ? theme : own;

    switch (section) {
    case SECTION_VERSE:
    case SECTION_RETURN:
        write_chords(&phrase, verse, mood->sevenths);
        write_verse(&phrase, tune, choice, 0);
        break;
    case SECTION_VARIATION:
        write_chords(&phrase, verse, mood->sevenths);
        write_verse(&phrase, tune, choice + ANSWER_COUNT + 1, 2);
        break;
    case SECTION_BRIDGE:
        write_chords(&phrase, bridge, mood->sevenths);
        write_bridge(&phrase, mood->states_theme ? own : theme, choice + 2);
        break;
    case SECTION_INTERLUDE:
        write_chords(&phrase, bridge, mood->sevenths);
        write_cell(&phrase, 1, theme, 2, 0);
        write_cell(&phrase, 4, theme, 1, 2);
        break;
    case SECTION_ENDING:
        write_chords(&phrase, ENDING_CHORDS, "25");
        write_cell(&phrase, 0, theme, 1, 1);
        write_cell(&phrase, 1, CADENCE, 2, 0);
        end_on_tonic(&phrase);
        break;
    }
    phrase_fit_melody(&phrase);
    return phrase;
}
