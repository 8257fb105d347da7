// The shortest way to a picture: opens a window, and calls a function for each frame until the
// window closes or Escape is pressed. A program that wants input uses platform/window.h itself.
#pragma once

#include "engine/gl/renderer.h"

typedef struct {
    Renderer *renderer;
    const Target *screen; // for the frame's last pass
    Target *offscreen;    // for an earlier pass; give it a size with target_resize
    DrawList *list;       // begun, at the frame's size
    double seconds;
    void *context;
} LoopFrame;

typedef struct {
    const char *name;
    bool (*draw)(const LoopFrame *frame, Error *error); // false ends the loop
    void *context;
    int width, height;      // 960x540 if 0
    const char *shaders;    // a folder, whose files are reloaded as they are saved; or NULL
    const char *screenshot; // if not NULL, there is no window: the first frame is saved as this PNG
    void (*report)(const char *message); // is told of reloads and broken edits; or NULL
} LoopOptions;

bool main_loop_run(LoopOptions options, Error *error);
