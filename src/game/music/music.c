#include "game/music/music.h"

enum { INTRO_BARS = 2, ENDING_BARS = 5 };

// Energy per second. Layers come in quickly, as a reward, and leave one by one.
#define ENERGY_RISE 5.0f
#define ENERGY_FALL 2.5f

#define RITARDANDO 0.35f // how much longer steps have grown by the last chord

static void start_phrase(Music *music, Section section) {
    int round = music->phrases / FORM_SECTIONS, stage = music->playing.stage;
    if (music->playing.cycles_moods) stage = (stage + round) % STAGE_COUNT;
    if (music->playing.cycles_moods) round /= STAGE_COUNT;
    Band *band = &music->band;
    band->mood = mood_of_stage(stage);
    band->section = section;
    band->phrase = compose_phrase(music->playing.seed, stage, section, round);
    band->step = 0;
}

// The last bars of an interlude lead into the first verse.
static void start_piece(Music *music) {
    music->playing = music->wanted;
    music->playing.finished = false;
    music->phrases = -1;
    start_phrase(music, SECTION_INTERLUDE);
    Band *band = &music->band;
    band->step = (PHRASE_BARS - INTRO_BARS) * band_bar_steps(band);
    band->chord = band->phrase.chords[2 * (PHRASE_BARS - INTRO_BARS)];
    band->voicing = chord_voiced(band->chord, band->voicing);
}

static void advance_form(Music *music, Synth *synth) {
    Band *band = &music->band;
    MusicRequest wanted = music->wanted, playing = music->playing;
    bool ending = band->section == SECTION_ENDING;
    bool on_bar = band->step % band_bar_steps(band) == 0;
    if (band->step % band->mood->steps_per_beat != 0) return;

    if (wanted.seed != playing.seed || wanted.cycles_moods != playing.cycles_moods ||
        (playing.finished && !wanted.finished)) {
        synth_release_all(synth);
        start_piece(music);
    } else if (wanted.finished && !playing.finished) {
        synth_release_all(synth);
        music->playing = wanted;
        start_phrase(music, SECTION_ENDING);
    } else if (wanted.stage != playing.stage && on_bar) {
        synth_release_all(synth);
        music->playing = wanted;
        music->phrases = 0;
        start_phrase(music, SECTION_VERSE);
    } else if (band->step == (ending ? ENDING_BARS : PHRASE_BARS) * band_bar_steps(band)) {
        music->phrases = ending ? SECTION_INTERLUDE : music->phrases + 1;
        start_phrase(music, (Section)(music->phrases % FORM_SECTIONS));
        if (ending) band->energy = 0;
    }
}

static float step_seconds(const Band *band) {
    float seconds = 60.0f / (float)(band->mood->beats_per_minute * band->mood->steps_per_beat);
    if (band->section != SECTION_ENDING) return seconds;
    float done = clamped((float)band->step / (ENDING_TONIC_BAR * band_bar_steps(band)), 0, 1);
    return seconds * (1 + RITARDANDO * done * done);
}

void music_request(Music *music, MusicRequest request) {
    music->wanted = request;
    if (!music->band.mood) start_piece(music);
}

void music_advance(Music *music, Synth *synth) {
    Band *band = &music->band;
    if (!band->mood) return;
    float goal = band->section == SECTION_ENDING ? MAX_CHAIN : (float)music->wanted.energy;
    float rate = goal > band->energy ? ENERGY_RISE : ENERGY_FALL;
    band->energy = move_towards(band->energy, goal, rate * BLOCK_SECONDS);

    if (music->until_step <= 0) {
        advance_form(music, synth);
        band->step_seconds = step_seconds(band);
        band->last_bar = band->step / band_bar_steps(band) == PHRASE_BARS - 1 ||
                         music->wanted.stage != music->playing.stage;
        band_play_step(band, synth);
        band->step++;
        music->until_step += band->step_seconds;
    }
    music->until_step -= BLOCK_SECONDS;
}

Chord music_chord(const Music *music) {
    return music->band.chord;
}
