#include "engine/platform/speaker.h"

#include "engine/platform/clock.h"
#include "engine/platform/os.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#ifdef __linux__
#include <dlfcn.h>
#endif

#define FEED_SECONDS 0.004

// From ALC_EXT_disconnect, ALC_SOFT_HRTF and ALC_EXT_EFX. Not every implementation has a header for
// them.
enum { CONNECTED = 0x313, HRTF = 0x1992, MAX_AUXILIARY_SENDS = 0x20003 };

typedef enum { UNOPENED, PLAYING, NO_DEVICE, DEVICE_LOST } Status;

struct Speaker {
    int rate;
    SoundFill *fill;
    void *fill_context;
    pthread_mutex_t lock;
    pthread_t thread;
    bool started, threaded;
    _Atomic Status status;
    atomic_bool closing;
    // Only whoever feeds the device touches these.
    ALCdevice *device;
    ALCcontext *context;
    SoundQueue queue;
};

#ifdef __linux__
static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// Without a sound card, ALSA and OpenAL would print a dozen lines before the program's own.
// Setting ALSOFT_LOGLEVEL brings them back.
static void quieten_libraries(void) {
    if (getenv("ALSOFT_LOGLEVEL")) return;
    setenv("ALSOFT_LOGLEVEL", "0", 1);
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    *(void **)&set_handler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) set_handler(ignore_alsa);
}
#else
static void quieten_libraries(void) {
}
#endif

// The mix is already stereo, so it is not to be placed around the head again. Nor does it use
// effects, whose sends would take memory.
static bool open_device(Speaker *speaker) {
    speaker->device = alcOpenDevice(NULL);
    if (!speaker->device) return false;
    ALCint sends = alcIsExtensionPresent(speaker->device, "ALC_EXT_EFX") ? MAX_AUXILIARY_SENDS : 0;
    const ALCint attributes[] = {ALC_FREQUENCY, speaker->rate, HRTF, ALC_FALSE, sends, 0, 0};
    speaker->context = alcCreateContext(speaker->device, attributes);
    return speaker->context && alcMakeContextCurrent(speaker->context) &&
           sound_queue_open(&speaker->queue, speaker->rate);
}

static void close_device(Speaker *speaker) {
    if (speaker->queue.rate) sound_queue_close(&speaker->queue);
    if (speaker->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(speaker->context);
    }
    if (speaker->device) alcCloseDevice(speaker->device);
}

static bool is_connected(ALCdevice *device) {
    ALCint connected = ALC_TRUE;
    if (alcIsExtensionPresent(device, "ALC_EXT_disconnect"))
        alcGetIntegerv(device, CONNECTED, 1, &connected);
    return connected;
}

static void fill_locked(void *context, int16_t *samples, int frames) {
    Speaker *speaker = context;
    speaker_lock(speaker);
    speaker->fill(speaker->fill_context, samples, frames);
    speaker_unlock(speaker);
}

static bool feed(Speaker *speaker) {
    if (speaker->status == UNOPENED) speaker->status = open_device(speaker) ? PLAYING : NO_DEVICE;
    if (speaker->status == PLAYING && !is_connected(speaker->device)) speaker->status = DEVICE_LOST;
    if (speaker->status != PLAYING) return false;
    sound_queue_top_up(&speaker->queue, fill_locked, speaker);
    return true;
}

static void *feed_until_closed(void *context) {
    Speaker *speaker = context;
    while (!speaker->closing && feed(speaker))
        clock_sleep(FEED_SECONDS);
    return NULL;
}

Speaker *speaker_create(int rate, SoundFill *fill, void *context) {
    Speaker *speaker = malloc(sizeof *speaker);
    if (!speaker) return NULL;
    *speaker = (Speaker){.rate = rate, .fill = fill, .fill_context = context};
    pthread_mutex_init(&speaker->lock, NULL);
    return speaker;
}

bool speaker_check(Speaker *speaker, Error *error) {
    if (!os_allows_sound()) return true;
    if (!speaker->started) {
        quieten_libraries();
        speaker->started = true;
        speaker->threaded = pthread_create(&speaker->thread, NULL, feed_until_closed, speaker) == 0;
    }
    if (!speaker->threaded) feed(speaker);
    Status status = speaker->status;
    switch (status) {
    case NO_DEVICE: return error_set(error, "no sound device could be opened");
    case DEVICE_LOST: return error_set(error, "the sound device was disconnected");
    default: return true;
    }
}

void speaker_lock(Speaker *speaker) {
    pthread_mutex_lock(&speaker->lock);
}

void speaker_unlock(Speaker *speaker) {
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_destroy(Speaker *speaker) {
    if (!speaker) return;
    speaker->closing = true;
    if (speaker->threaded) pthread_join(speaker->thread, NULL);
    close_device(speaker);
    pthread_mutex_destroy(&speaker->lock);
    free(speaker);
}
