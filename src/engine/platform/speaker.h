// Sound on the default device, whichever that is, for as long as there is one. A thread opens the
// device, and opens it again when it is lost, so that neither holds up a frame. Where there are no
// threads, as in a browser, speaker_check does that work instead.
#pragma once

#include "engine/platform/sound_device.h"

typedef struct Speaker Speaker;

// Returns at once, and NULL only if memory ran out. The device is left alone until the first check.
// The options' texts must outlive the speaker.
Speaker *speaker_create(SoundOptions options);

// Call once a frame. False while there is no device, during which `fill` is not called.
bool speaker_check(Speaker *speaker, Error *error);

// `fill` does not run between these two, so what it reads can be changed. Be brief.
void speaker_lock(Speaker *speaker);
void speaker_unlock(Speaker *speaker);

void speaker_destroy(Speaker *speaker);
