#include "game/music/band.h"

#include "engine/base/random.h"

#include <string.h>

enum { FILL_LAYER = 4, SECOND_VOICE_LAYER = MAX_CHAIN, LOWEST_DRUM = 53 };

#define LEAD_LEVEL 0.125f
#define SOFT 0.55f
#define GATE 0.92f           // the part of its length for which a note is held
#define STRUM_SECONDS 0.006f // between the notes of a chord

int band_bar_steps(const Band *band) {
    return BAR_BEATS * band->mood->steps_per_beat;
}

// The second eighth of a beat is two steps in: halfway, or two thirds of the way in a shuffle.
static int step_of_eighth(const Band *band, int eighth) {
    return eighth / 2 * band->mood->steps_per_beat + eighth % 2 * 2;
}

static Chord chord_at(const Band *band, int step) {
    return band->phrase.chords[step * 2 / band_bar_steps(band) % PHRASE_CHORDS];
}

static bool chord_changes_at(const Band *band, int step) {
    return step == 0 || chord_at(band, step).root != chord_at(band, step - 1).root;
}

// A layer fades in over the last step of energy below its own.
static float layer_level(const Band *band, int layer) {
    return clamped(band->energy + 1 - (float)layer, 0, 1);
}

// Plays with swing, and with a small random change of level. The note's times are in steps.
static void play(const Band *band, Synth *synth, Note note) {
    if (note.level <= 0) return;
    note.level *= random_between(1, synth->notes_played, 0.88f, 1.06f);
    note.delay = (note.delay + (band->step % 2 ? band->mood->swing : 0)) * band->step_seconds;
    note.seconds *= GATE * band->step_seconds;
    synth_play(synth, note);
}

static void play_chord(const Band *band, Synth *synth, Note note) {
    for (int i = 0; i < CHORD_VOICES; i++) {
        note.pitch = (float)band->voicing.upper[i];
        play(band, synth, note);
        note.delay += STRUM_SECONDS / band->step_seconds;
    }
}

// The scale's neighbour of the next chord's root, on the side from which the bass comes.
static int approach_pitch(const Band *band) {
    int half_bar = band_bar_steps(band) / 2;
    Chord next = chord_at(band, band->step + half_bar);
    int goal = chord_voiced(next, band->voicing).bass;
    return goal + chord_pitch(next, goal < band->voicing.bass ? 1 : -1) - chord_pitch(next, 0);
}

static int bass_pitch(Band *band, char symbol) {
    static const char BY_STEPS_UP[] = "R.T.F..O";
    if (band->bass_needs_root) symbol = 'R';
    band->bass_needs_root = false;
    if (symbol == '>') return approach_pitch(band);
    int steps = (int)(strchr(BY_STEPS_UP, symbol) - BY_STEPS_UP);
    return band->voicing.bass + chord_pitch(band->chord, steps) - chord_pitch(band->chord, 0);
}

static int drum_pitch(const Band *band) {
    return pitch_folded(band->phrase.key.tonic, LOWEST_DRUM);
}

// A held note ends with its chord, and is struck again for the next.
static void play_part(Band *band, Synth *synth, const Part *part) {
    int length = (int)strlen(part->pattern), at = band->step % length, held = 1;
    while (part->pattern[at + held] == '-' && !chord_changes_at(band, band->step + held))
        held++;
    while (band->chord_is_new && part->pattern[at] == '-')
        at--;
    char symbol = part->pattern[at];
    if (symbol == '.' || symbol == '-') return;

    Note note = {instrument_of(part->instrument),
                 (float)drum_pitch(band),
                 part->level * layer_level(band, part->layer),
                 part->pan,
                 (float)held,
                 0};
    if (symbol == 'o' || symbol == 'c') note.level *= SOFT;
    if (strchr("RTFO>", symbol)) note.pitch = (float)bass_pitch(band, symbol);
    if (symbol >= '0' && symbol <= '5') {
        int n = symbol - '0';
        note.pitch = (float)(band->voicing.upper[n % CHORD_VOICES] + OCTAVE * (n >= CHORD_VOICES));
    }
    (symbol == 'C' || symbol == 'c' ? play_chord : play)(band, synth, note);
}

// A roll over the last beat of a phrase, and a cymbal on the first of the next.
static void play_fill(const Band *band, Synth *synth) {
    int to_go = band_bar_steps(band) - band->step % band_bar_steps(band);
    float level = layer_level(band, FILL_LAYER), pitch = (float)drum_pitch(band);
    if (band->step == 0)
        play(band, synth, (Note){instrument_of(CYMBAL), 0, 0.07f * level, -0.3f, 1, 0});
    if (!band->last_bar || to_go >= band->mood->steps_per_beat) return;
    level *= 0.16f - 0.03f * (float)to_go;
    play(band, synth,
         (Note){instrument_of(SNARE), pitch + 2 * (float)to_go, level, 0.15f * (float)to_go, 1, 0});
}

// A passing note on the way to a note a third away, or a turn before a repeated one.
static void decorate(const Band *band, Synth *synth, const MelodyNote *written, Note *note) {
    if (written == &band->phrase.melody[band->phrase.melody_count - 1]) return;
    int move = written[1].degree - written->degree;
    if (written[1].opens_motif || written->length < 2 || (move != 0 && move * move != 4)) return;
    Note extra = *note;
    extra.pitch = (float)key_pitch(band->phrase.key, written->degree + (move < 0 ? -1 : 1));
    extra.level *= 0.7f;
    extra.seconds = 1;
    extra.delay = --note->seconds;
    play(band, synth, extra);
}

static void play_melody_note(const Band *band, Synth *synth, const MelodyNote *written) {
    bool swapped = band->section == SECTION_RETURN || band->section == SECTION_INTERLUDE;
    int pitch = key_pitch(band->phrase.key, written->degree);
    int steps = step_of_eighth(band, written->start + written->length) - band->step;
    float stress = written->start % 2 && written->length == 1 ? 0.8f : 1;
    Note note = {instrument_of(swapped ? band->mood->second : band->mood->lead),
                 (float)pitch,
                 LEAD_LEVEL * stress,
                 0.05f,
                 (float)steps,
                 0};

    // The second voice plays below the melody, in thirds or in notes of the chord.
    Chord chord = phrase_chord_under(&band->phrase, *written);
    int under = chord_has(chord, pitch) ? chord_next(chord, pitch - 2, -1)
                                        : key_pitch(band->phrase.key, written->degree - 2);
    play(band, synth,
         (Note){instrument_of(swapped ? band->mood->lead : band->mood->second), (float)under,
                0.5f * note.level * layer_level(band, SECOND_VOICE_LAYER), -0.35f, note.seconds,
                0});

    if (band->section == SECTION_VARIATION) decorate(band, synth, written, &note);
    if (band->section == SECTION_INTERLUDE) note.level *= SOFT;
    play(band, synth, note);
}

// Every part holds the tonic chord, under a rising harp arpeggio.
static void play_last_chord(const Band *band, Synth *synth) {
    float ring = 1.5f * (float)band_bar_steps(band);
    play_chord(band, synth, (Note){instrument_of(PAD), 0, 0.06f, 0, ring, 0});
    play_chord(band, synth, (Note){instrument_of(HORN), 0, 0.05f, 0, ring, 0});
    play(band, synth,
         (Note){instrument_of(ROUND_BASS), (float)band->voicing.bass, 0.19f, 0, ring, 0});
    play(band, synth, (Note){instrument_of(KICK), (float)drum_pitch(band), 0.27f, 0, 1, 0});
    play(band, synth, (Note){instrument_of(CYMBAL), 0, 0.06f, 0.3f, 1, 0});
    for (int i = 0, pitch = band->voicing.upper[0]; i < 10; i++) {
        play(band, synth,
             (Note){instrument_of(HARP), (float)pitch, 0.06f, 0.15f * (float)i - 0.7f, ring,
                    0.5f * (float)i});
        pitch = chord_next(band->chord, pitch, 1);
    }
}

void band_play_step(Band *band, Synth *synth) {
    band->chord = chord_at(band, band->step);
    band->chord_is_new = chord_changes_at(band, band->step);
    if (band->chord_is_new) {
        band->voicing = chord_voiced(band->chord, band->voicing);
        band->bass_needs_root = true;
    }
    for (int n = 0; n < band->phrase.melody_count; n++)
        if (step_of_eighth(band, band->phrase.melody[n].start) == band->step)
            play_melody_note(band, synth, &band->phrase.melody[n]);

    int past_cadence = band->step - ENDING_TONIC_BAR * band_bar_steps(band);
    if (band->section == SECTION_ENDING && past_cadence >= 0) {
        if (past_cadence == 0) play_last_chord(band, synth);
        return;
    }
    for (int i = 0; i < PARTS; i++)
        play_part(band, synth, &band->mood->parts[i]);
    play_fill(band, synth);
}
