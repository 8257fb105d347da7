// Shaders from the user's folder, rebuilt as they are saved. Must not move once it is open.
#pragma once

#include "engine/gl/programs.h"
#include "engine/platform/watch.h"

typedef struct {
    ShaderFiles files;
    char folder[1024];
    Watch watch;
    bool rebuilding;
    bool reported;     // the error of this round of rebuilding
    double changed_at; // 0 until the first change
    bool broken;
    Error error;
    char last_reload[64]; // for the developer overlay
} LiveShaders;

bool live_shaders_open(LiveShaders *live, const char *folder, Error *error);
void live_shaders_close(LiveShaders *live);

// Call between frames. Tells of reloads and errors on standard error, and returns true if the
// picture may have changed.
bool live_shaders_poll(LiveShaders *live, Programs *programs);
