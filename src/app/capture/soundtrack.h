// A run's sound at the default volumes, made tick by tick with no device.
#pragma once

#include "game/music/audio.h"
#include "game/run/run.h"

// After each tick, on an Audio that began as all zeros. Returns how many frames of sound the run
// has lasted, which audio_render is then to catch up with.
int64_t soundtrack_hear(Audio *audio, const Run *run, int mown_tufts);
