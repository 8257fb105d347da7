// Performs one step of a phrase: turns its melody and a mood's patterns into notes.
#pragma once

#include "engine/synth/synth.h"
#include "game/music/composer.h"

enum { BAR_BEATS = 4 };

// Where the music is, and all that the parts need to know there.
typedef struct {
    const Mood *mood;
    Section section;
    Phrase phrase;
    int step; // from the start of the phrase
    float step_seconds;
    float energy;  // from 0 to MAX_CHAIN; decides which layers are in
    bool last_bar; // before another phrase or mood
    Chord chord;
    Voicing voicing;
    bool chord_is_new;    // on this step
    bool bass_needs_root; // it has not yet played under this chord
} Band;

int band_bar_steps(const Band *band);

// Plays the notes of `band->step`. The caller advances the step and changes the phrase.
void band_play_step(Band *band, Synth *synth);
