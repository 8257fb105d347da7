#include "app/window/sound.h"

#include "engine/platform/speaker.h"

#include <stdio.h>
#include <stdlib.h>

struct Sound {
    Speaker *speaker;
    bool wanted; // has been unmuted
    bool no_device;
    Audio audio; // shared with the speaker's thread
};

static void fill(void *audio, int16_t *samples, int frames) {
    audio_render(audio, samples, frames);
}

Sound *sound_open(void) {
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound) return NULL;
    const char *driver = getenv("BEHOLDER_SOUND_DRIVER");
    sound->speaker = speaker_create((SoundOptions){.rate = AUDIO_RATE,
                                                   .fill = fill,
                                                   .context = &sound->audio,
                                                   .name = "Beholder",
                                                   .driver = driver && *driver ? driver : NULL});
    if (sound->speaker) return sound;
    free(sound);
    return NULL;
}

// If true, the audio may be changed until speaker_unlock. Without a device it may not, or every
// effect since would be heard at once when one comes.
static bool lock(Sound *sound) {
    if (!sound || sound->no_device) return false;
    speaker_lock(sound->speaker);
    return true;
}

void sound_frame(Sound *sound, MixSettings mix) {
    if (!sound) return;
    speaker_lock(sound->speaker);
    audio_set_mix(&sound->audio, mix);
    speaker_unlock(sound->speaker);

    Error error;
    sound->wanted |= !mix.muted;
    bool no_device = sound->wanted && !speaker_check(sound->speaker, &error);
    if (no_device && !sound->no_device)
        fprintf(stderr, "beholder: %s; going on without sound\n", error.text);
    sound->no_device = no_device;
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
