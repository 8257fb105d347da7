#include "app/window/sound.h"

#include "engine/platform/speaker.h"

#include <stdio.h>
#include <stdlib.h>

struct Sound {
    Speaker *speaker;
    bool wanted; // has been unmuted
    bool failed;
    Audio audio; // shared with the speaker's thread
};

static void fill(void *audio, int16_t *samples, int frames) {
    audio_render(audio, samples, frames);
}

Sound *sound_open(void) {
    Sound *sound = calloc(1, sizeof *sound);
    if (sound) sound->speaker = speaker_create(AUDIO_RATE, fill, &sound->audio);
    if (sound && sound->speaker) return sound;
    free(sound);
    return NULL;
}

// If true, the audio may be changed until speaker_unlock.
static bool lock(Sound *sound) {
    if (!sound || sound->failed) return false;
    speaker_lock(sound->speaker);
    return true;
}

void sound_frame(Sound *sound, MixSettings mix) {
    if (!lock(sound)) return;
    audio_set_mix(&sound->audio, mix);
    speaker_unlock(sound->speaker);

    Error error;
    sound->wanted |= !mix.muted;
    sound->failed = sound->wanted && !speaker_check(sound->speaker, &error);
    if (sound->failed) fprintf(stderr, "beholder: %s; going on without sound\n", error.text);
}

void sound_follow(Sound *sound, const Run *run) {
    if (!lock(sound)) return;
    audio_follow(&sound->audio, run->setup.mode, &run->state);
    speaker_unlock(sound->speaker);
}

void sound_events(Sound *sound, const Run *run, int mown_tufts) {
    if (!lock(sound)) return;
    audio_hear(&sound->audio, &run->state, &run->events, mown_tufts);
    speaker_unlock(sound->speaker);
}

void sound_cue(Sound *sound, Cue cue) {
    if (!lock(sound)) return;
    audio_cue(&sound->audio, cue);
    speaker_unlock(sound->speaker);
}

void sound_close(Sound *sound) {
    if (!sound) return;
    speaker_destroy(sound->speaker);
    free(sound);
}
