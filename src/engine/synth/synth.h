// A fixed pool of voices that are heard at one volume. Plain data; all zeros is silence.
#pragma once

#include "engine/synth/voice.h"

enum { SYNTH_VOICES = 64 };

typedef struct {
    Voice voices[SYNTH_VOICES];
    uint32_t notes_played;
} Synth;

// A sounding voice is never cut off: as the pool fills, the oldest fade out early, and if it is
// still full, the new note is dropped.
void synth_play(Synth *synth, Note note);

// Releases every note.
void synth_release_all(Synth *synth);

void synth_render(Synth *synth, Tone tone, Bus *bus);
