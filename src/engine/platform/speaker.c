#include "engine/platform/speaker.h"

#include "engine/platform/clock.h"
#include "engine/platform/os.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// Waits are counted in looks at the device, not read from the clock, so that time spent asleep or
// in a debugger does not count against it.
static const double LOOK_SECONDS = 0.025;
enum { LOOKS_UNTIL_REOPENING = 100, LOOKS_UNTIL_ABANDONED = 40 };

struct Speaker {
    pthread_mutex_t lock; // guards the next three
    SoundOptions options;
    bool failed;
    Error error;

    pthread_t thread;
    bool started, threaded;
    atomic_bool closing, closed;
    atomic_int looks_left; // each request for sound fills it up again
    SoundDevice *device;   // only whoever looks at it touches this
};

static void fill_locked(void *context, int16_t *samples, int frames) {
    Speaker *speaker = context;
    speaker->looks_left = LOOKS_UNTIL_REOPENING;
    speaker_lock(speaker);
    if (!speaker->closing) speaker->options.fill(speaker->options.context, samples, frames);
    speaker_unlock(speaker);
}

// Once a driver has worked, no other is tried: while a sound server restarts, ALSA would take the
// card from under it.
static void reopen(Speaker *speaker) {
    sound_device_close(speaker->device);
    SoundOptions options = speaker->options;
    options.fill = fill_locked;
    options.context = speaker;
    Error error = {0};
    speaker->device = sound_device_open(options, &error);
    speaker->looks_left = LOOKS_UNTIL_REOPENING;

    speaker_lock(speaker);
    if (speaker->device) speaker->options.driver = sound_device_driver(speaker->device);
    speaker->failed = !speaker->device;
    speaker->error = error;
    speaker_unlock(speaker);
}

// Not every driver reports a lost device, but each stops asking for sound.
static void look(Speaker *speaker) {
    if (speaker->looks_left-- <= 0) reopen(speaker);
}

static void *look_until_closing(void *context) {
    Speaker *speaker = context;
    for (; !speaker->closing; clock_sleep(LOOK_SECONDS))
        look(speaker);
    sound_device_close(speaker->device);
    speaker->closed = true;
    return NULL;
}

Speaker *speaker_create(SoundOptions options) {
    Speaker *speaker = malloc(sizeof *speaker);
    if (!speaker) return NULL;
    *speaker = (Speaker){.options = options};
    pthread_mutex_init(&speaker->lock, NULL);
    return speaker;
}

bool speaker_check(Speaker *speaker, Error *error) {
    if (!os_allows_sound()) return true;
    if (!speaker->started) {
        sound_device_silence_logs();
        speaker->started = true;
        speaker->threaded = !pthread_create(&speaker->thread, NULL, look_until_closing, speaker);
    }
    if (!speaker->threaded) look(speaker);
    speaker_lock(speaker);
    bool failed = speaker->failed;
    if (failed) *error = speaker->error;
    speaker_unlock(speaker);
    return !failed;
}

void speaker_lock(Speaker *speaker) {
    pthread_mutex_lock(&speaker->lock);
}

void speaker_unlock(Speaker *speaker) {
    pthread_mutex_unlock(&speaker->lock);
}

// A sound server that hangs must not keep the program from ending, so a thread that is stuck in it
// is left behind, with the speaker.
static bool join(Speaker *speaker) {
    for (int i = 0; i < LOOKS_UNTIL_ABANDONED && !speaker->closed; i++)
        clock_sleep(LOOK_SECONDS);
    if (speaker->closed) return pthread_join(speaker->thread, NULL) == 0;
    pthread_detach(speaker->thread);
    return false;
}

void speaker_destroy(Speaker *speaker) {
    if (!speaker) return;
    speaker_lock(speaker);
    speaker->closing = true;
    speaker_unlock(speaker);
    if (!speaker->threaded)
        sound_device_close(speaker->device);
    else if (!join(speaker))
        return;
    pthread_mutex_destroy(&speaker->lock);
    free(speaker);
}
