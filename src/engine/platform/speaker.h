// The default sound device. A thread opens it and keeps it fed, so that neither a slow device nor
// a slow frame holds up the other. Where there are no threads, as in a browser, speaker_check does
// that work instead. There can be one speaker at a time.
#pragma once

#include "engine/base/error.h"
#include "engine/platform/sound_queue.h"

typedef struct Speaker Speaker;

// Returns at once, and NULL only if memory ran out. The device is left alone until the first check.
Speaker *speaker_create(int rate, SoundFill *fill, void *context);

// Call once a frame. False if there is no device or it has gone, after which `fill` is not called.
bool speaker_check(Speaker *speaker, Error *error);

// `fill` does not run between these two, so what it reads can be changed. Be brief.
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

void speaker_destroy(Speaker *speaker);
