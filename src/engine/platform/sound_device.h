// One opening of the default sound device, through miniaudio. For speaker.c. Any of these calls may
// block for as long as the system's sound server does.
#pragma once

#include "engine/base/error.h"

#include <stdint.h>

// Makes the next `frames` frames, left and right samples in turn.
typedef void SoundFill(void *context, int16_t *samples, int frames);

typedef struct {
    int rate; // frames a second
    SoundFill *fill;
    void *context;
    const char *name;   // of the program, for the system's mixer; may be NULL
    const char *driver; // such as "alsa", or "null" for none; NULL for the first that works
} SoundOptions;

typedef struct SoundDevice SoundDevice;

// `fill` is called until the device is closed, on the device's own thread if there are threads.
SoundDevice *sound_device_open(SoundOptions options, Error *error);
void sound_device_close(SoundDevice *self);

// The driver's name, which outlives the device.
const char *sound_device_driver(const SoundDevice *self);

// Call once before there are other threads. Without a sound card, ALSA would print a dozen lines
// for each attempt to open one.
void sound_device_silence_logs(void);
