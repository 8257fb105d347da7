// The rules of the composition hold for any seed.
#include "game/music/composer.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 60, ROUNDS = 2, PHRASES = SEEDS * STAGE_COUNT * ROUNDS * FORM_SECTIONS };

// Counts through every section of every mood, in the order in which they are played.
static Phrase nth_phrase(int n) {
    int section = n % FORM_SECTIONS, round = n / FORM_SECTIONS % ROUNDS;
    n /= FORM_SECTIONS * ROUNDS;
    return compose_phrase(n / STAGE_COUNT, n % STAGE_COUNT, section, round);
}

static int pitch_of(const Phrase *phrase, int note) {
    return key_pitch(phrase->key, phrase->melody[note].degree);
}

// A bit for each eighth note of two bars on which the melody has a note.
static unsigned rhythm_at(const Phrase *phrase, int bar) {
    unsigned rhythm = 0;
    for (int n = 0; n < phrase->melody_count; n++) {
        int at = phrase->melody[n].start - bar * BAR_EIGHTHS;
        if (at >= 0 && at < 2 * BAR_EIGHTHS) rhythm |= 1u << at;
    }
    return rhythm;
}

static bool same_melody(const Phrase *a, const Phrase *b) {
    bool same = a->melody_count == b->melody_count;
    for (int n = 0; same && n < a->melody_count; n++)
        same =
            a->melody[n].start == b->melody[n].start && a->melody[n].degree == b->melody[n].degree;
    return same;
}

TEST(scales_are_the_usual_modes) {
    static const struct {
        Scale scale;
        int semitones[DEGREES];
    } MODES[] = {{MAJOR, {0, 2, 4, 5, 7, 9, 11}},
                 {DORIAN, {0, 2, 3, 5, 7, 9, 10}},
                 {LYDIAN, {0, 2, 4, 6, 7, 9, 11}},
                 {MIXOLYDIAN, {0, 2, 4, 5, 7, 9, 10}}};
    for (int mode = 0; mode < 4; mode++)
        for (int degree = 0; degree < DEGREES; degree++)
            for (int octave = -2; octave <= 2; octave++)
                assert_int_equal(key_pitch((Key){60, MODES[mode].scale}, degree + octave * DEGREES),
                                 60 + MODES[mode].semitones[degree] + octave * OCTAVE);
}

TEST(patterns_and_progressions_fill_whole_bars) {
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const Mood *mood = mood_of_stage(stage);
        for (int i = 0; i < PROGRESSION_CHOICES; i++) {
            assert_int_equal(strlen(mood->verses[i]), PHRASE_CHORDS);
            assert_int_equal(strlen(mood->bridges[i]), PHRASE_CHORDS);
        }
        for (int i = 0; i < PARTS; i++) {
            const char *pattern = mood->parts[i].pattern;
            assert_int_equal(strlen(pattern) % (4 * mood->steps_per_beat), 0);
            assert_int_equal(strspn(pattern, "xoCcRTFO>012345-."), strlen(pattern));
            assert_int_not_equal(pattern[0], '-');
        }
    }
}

TEST(a_note_outside_the_chord_is_unstressed_and_moves_on_by_step) {
    int outside = 0, notes = 0;
    for (int i = 0; i < PHRASES; i++) {
        Phrase phrase = nth_phrase(i);
        for (int n = 0; n < phrase.melody_count; n++, notes++) {
            MelodyNote note = phrase.melody[n];
            assert_in_range(pitch_of(&phrase, n), 64, 90);
            if (chord_has(phrase_chord_under(&phrase, note), pitch_of(&phrase, n))) continue;
            outside++;
            assert_true(note.start % CHORD_EIGHTHS != 0 && note.length <= 2);
            assert_true(n + 1 < phrase.melody_count);
            assert_int_equal(abs(phrase.melody[n + 1].degree - note.degree), 1);
        }
    }
    assert_true(outside > notes / 10); // or it would be arpeggios, not a tune
}

TEST(voices_move_smoothly_and_never_in_parallel_fifths_or_octaves) {
    Voicing last = {0};
    int moved = 0, moves = 0;
    for (int i = 0; i < PHRASES; i++) {
        Phrase phrase = nth_phrase(i);
        for (int c = 0; c < PHRASE_CHORDS; c++) {
            if (c > 0 && phrase.chords[c].root == phrase.chords[c - 1].root) continue;
            Voicing now = chord_voiced(phrase.chords[c], last);
            const int from[] = {last.bass, last.upper[0], last.upper[1], last.upper[2]};
            const int to[] = {now.bass, now.upper[0], now.upper[1], now.upper[2]};
            for (int high = 1; last.bass && high <= CHORD_VOICES; high++, moves++) {
                assert_true(chord_has(phrase.chords[c], to[high]) && to[high] > to[high - 1]);
                moved += abs(to[high] - from[high]);
                for (int low = 0; low < high; low++) {
                    int interval = (to[high] - to[low]) % OCTAVE;
                    bool kept = (from[high] - from[low]) % OCTAVE == interval;
                    assert_false(kept && to[low] != from[low] && (interval == 0 || interval == 7));
                }
            }
            last = now;
        }
    }
    assert_true(moved < 2 * moves); // under a whole tone each, on average
}

TEST(motifs_return_and_vary) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Phrase first = compose_phrase(seed, 0, SECTION_VERSE, 0);
        Phrase varied = compose_phrase(seed, 0, SECTION_VARIATION, 0);
        Phrase next_round = compose_phrase(seed, 0, SECTION_VERSE, 1);
        Phrase quoted = compose_phrase(seed, 2, SECTION_BRIDGE, 0);
        Phrase finale = compose_phrase(seed, STAGE_COUNT - 1, SECTION_VERSE, 0);
        unsigned theme = rhythm_at(&first, 0);
        assert_int_equal(rhythm_at(&first, 4), theme);
        assert_int_equal(rhythm_at(&varied, 0), theme);
        assert_int_equal(rhythm_at(&next_round, 0), theme);
        assert_int_equal(rhythm_at(&quoted, 0), theme);
        assert_int_equal(rhythm_at(&finale, 0), theme);
        assert_false(same_melody(&first, &varied));
        assert_false(same_melody(&first, &next_round));
    }
}

TEST(seeds_give_different_tunes) {
    int alike = 0;
    for (int a = 0; a < SEEDS; a++) {
        Phrase first = compose_phrase(a, 0, SECTION_VERSE, 0);
        for (int b = 0; b < a; b++) {
            Phrase second = compose_phrase(b, 0, SECTION_VERSE, 0);
            alike += same_melody(&first, &second);
        }
    }
    assert_in_range(alike, 0, SEEDS * SEEDS / 2 / 100);
}

TEST(the_ending_is_a_perfect_cadence) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Phrase ending = compose_phrase(seed, STAGE_COUNT - 1, SECTION_ENDING, 0);
        MelodyNote last = ending.melody[ending.melody_count - 1];
        assert_int_equal(ending.chords[2 * ENDING_TONIC_BAR - 1].root, 4);
        assert_int_equal(ending.chords[2 * ENDING_TONIC_BAR].root, 0);
        assert_int_equal(last.start, ENDING_TONIC_BAR * BAR_EIGHTHS);
        assert_int_equal(last.degree % DEGREES, 0);
        assert_int_equal(abs(last.degree - ending.melody[ending.melody_count - 2].degree), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scales_are_the_usual_modes),
        cmocka_unit_test(patterns_and_progressions_fill_whole_bars),
        cmocka_unit_test(a_note_outside_the_chord_is_unstressed_and_moves_on_by_step),
        cmocka_unit_test(voices_move_smoothly_and_never_in_parallel_fifths_or_octaves),
        cmocka_unit_test(motifs_return_and_vary),
        cmocka_unit_test(seeds_give_different_tunes),
        cmocka_unit_test(the_ending_is_a_perfect_cadence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
