// Follows the shader folder, so that each save shows in the next frame. A zeroed Reloader is ready
// for use.
#pragma once

#include "engine/gl/programs.h"

typedef struct {
    bool checked;      // every file, since the last change
    double changed_at; // by clock_seconds; 0 until the first change
    int built_before;
    bool reloaded;    // in the last poll, though perhaps with a warning
    Error trouble;    // the error, or else the warning, that stands now; or ""
    char summary[64]; // of the last reload, such as "2 programs in 40 ms"
} Reloader;

typedef enum {
    RELOAD_NOTHING,
    RELOAD_CHANGED, // a file has changed, so the next frame will rebuild what it shows
    RELOAD_MENDED,  // `trouble` has gone
    RELOAD_DONE,    // `summary` is new
    RELOAD_TROUBLE, // `trouble` is new
} ReloadEvent;

// Call between frames, and every WATCH_SECONDS while idle.
ReloadEvent reloader_poll(Reloader *reloader, Programs *programs);

// Builds everything again, as after a change of theme.
void reloader_restart(Reloader *reloader, Programs *programs);

// The same as reloader_poll without looking for changes.
ReloadEvent reloader_check(Reloader *reloader, Programs *programs);
