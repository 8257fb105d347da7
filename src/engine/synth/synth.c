#include "engine/synth/synth.h"

#include "engine/base/random.h"

#include <stddef.h>

enum { SPARE_VOICES = 12 };

#define VOICE_STEAL_SECONDS 0.008f
#define RELEASE_ALL_SECONDS 0.09f

void synth_play(Synth *synth, Note note) {
    Voice *idle = NULL, *oldest = synth->voices;
    int idle_count = 0;
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (!voice->busy) {
            idle = voice;
            idle_count++;
        } else if (!oldest->busy || voice->age > oldest->age) {
            oldest = voice;
        }
    }
    if (idle_count < SPARE_VOICES) voice_release(oldest, VOICE_STEAL_SECONDS);
    if (idle) voice_start(idle, note, (uint32_t)random_bits(0, synth->notes_played++));
}

void synth_release_all(Synth *synth) {
    for (int i = 0; i < SYNTH_VOICES; i++)
        if (synth->voices[i].busy) voice_release(&synth->voices[i], RELEASE_ALL_SECONDS);
}

void synth_render(Synth *synth, Tone tone, Bus *bus) {
    for (int i = 0; i < SYNTH_VOICES; i++)
        if (synth->voices[i].busy) voice_render(&synth->voices[i], tone, bus);
}
