// One tick of the game. Every driver advances a run through here, so that a window, a capture and
// a benchmark all show and sound the same thing.
#pragma once

#include "app/run/input_source.h"
#include "game/view/scene.h"

// What has to keep up with a run. Any of the pointers may be NULL.
typedef struct {
    Race *race;
    Scene *scene;
    View view; // mown grass is heard only in the diorama, and only with a scene
    void (*hear)(void *listener, const Run *run, int mown_tufts);
    void *listener;
} Followers;

// `keys` count unless the source has a replay or an autopilot.
void tick_run(Run *run, InputSource *source, Input keys, const Followers *followers);
