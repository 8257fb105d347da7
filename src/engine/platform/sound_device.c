#include "engine/platform/sound_device.h"

#include <miniaudio.h>
#include <stdlib.h>
#include <strings.h>

#ifdef __linux__
#include <dlfcn.h>
#endif

struct SoundDevice {
    ma_context context;
    ma_device device;
    SoundOptions options;
};

static void on_data(ma_device *device, void *output, const void *input, ma_uint32 frames) {
    (void)input;
    const SoundOptions *options = device->pUserData;
    options->fill(options->context, output, (int)frames);
}

// The null driver always opens, which would hide that there is no device, so it has to be named.
static ma_uint32 choose_drivers(const char *name, ma_backend chosen[MA_BACKEND_COUNT]) {
    ma_uint32 count = 0;
    for (ma_backend driver = 0; driver < MA_BACKEND_COUNT; driver++) {
        bool wanted =
            name ? strcasecmp(name, ma_get_backend_name(driver)) == 0 : driver != ma_backend_null;
        if (wanted && ma_is_backend_enabled(driver)) chosen[count++] = driver;
    }
    return count;
}

// A stream that names no device is moved to each new default, by PulseAudio and PipeWire
// themselves, and by miniaudio on Windows and macOS.
static bool start_stream(SoundDevice *self) {
    ma_device_config stream = ma_device_config_init(ma_device_type_playback);
    stream.playback.format = ma_format_s16;
    stream.playback.channels = 2;
    stream.sampleRate = (ma_uint32)self->options.rate;
    stream.dataCallback = on_data;
    stream.pUserData = &self->options;
    stream.noFixedSizedCallback = true; // which would add a buffer's delay
    stream.pulse.pStreamNamePlayback = self->options.name;
    if (ma_device_init(&self->context, &stream, &self->device) != MA_SUCCESS) return false;
    if (ma_device_start(&self->device) == MA_SUCCESS) return true;
    ma_device_uninit(&self->device);
    return false;
}

// Each time that miniaudio 0.11.22 fails to open a PulseAudio stream, it leaks a connection.
static bool is_worth_trying(ma_context *context) {
    ma_uint32 outputs = 0;
    return context->backend != ma_backend_pulseaudio ||
           (ma_context_get_devices(context, NULL, &outputs, NULL, NULL) == MA_SUCCESS &&
            outputs > 0);
}

static bool start(SoundDevice *self, const ma_backend *drivers, ma_uint32 count) {
    ma_context_config system = ma_context_config_init();
    system.pulse.pApplicationName = self->options.name;
    for (ma_uint32 i = 0; i < count; i++) {
        if (ma_context_init(drivers + i, 1, &system, &self->context) != MA_SUCCESS) continue;
        if (is_worth_trying(&self->context) && start_stream(self)) return true;
        ma_context_uninit(&self->context);
    }
    return false;
}

SoundDevice *sound_device_open(SoundOptions options, Error *error) {
    ma_backend drivers[MA_BACKEND_COUNT];
    ma_uint32 count = choose_drivers(options.driver, drivers);
    if (count == 0 && options.driver) {
        error_set(error, "there is no sound driver named '%s'", options.driver);
        return NULL;
    }
    SoundDevice *self = calloc(1, sizeof *self);
    if (self) self->options = options;
    if (self && start(self, drivers, count)) return self;
    free(self);
    error_set(error, "no sound device could be opened");
    return NULL;
}

// Only stopping wakes the device's thread, which may be waiting for a server that has gone.
void sound_device_close(SoundDevice *self) {
    if (!self) return;
    ma_device_stop(&self->device);
    ma_device_uninit(&self->device);
    ma_context_uninit(&self->context);
    free(self);
}

const char *sound_device_driver(const SoundDevice *self) {
    return ma_get_backend_name(self->context.backend);
}

#ifdef __linux__
static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

void sound_device_silence_logs(void) {
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
    *(void **)&set_handler = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) set_handler(ignore_alsa);
}
#else
void sound_device_silence_logs(void) {
}
#endif
