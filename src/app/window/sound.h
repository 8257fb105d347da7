// Sound for play in a window. Nothing here waits for the device or can fail: without one, the
// game goes on silently after one message, until there is one.
#pragma once

#include "game/music/audio.h"
#include "game/run/run.h"

typedef struct Sound Sound;

// NULL if memory ran out, which the other functions take as silence.
Sound *sound_open(void);

// Once a frame. The device is opened in the background, the first time that this is not muted.
void sound_frame(Sound *sound, MixSettings mix);

// After each tick of the run on the screen. The music follows any run, a demonstration too; the
// effects are for the runs that should be heard.
void sound_follow(Sound *sound, const Run *run);
void sound_events(Sound *sound, const Run *run, int mown_tufts);

void sound_cue(Sound *sound, Cue cue);
void sound_close(Sound *sound);
