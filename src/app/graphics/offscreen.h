// A picture that needs no display: a headless context, and a frame to draw into.
#pragma once

#include "app/graphics/graphics.h"
#include "engine/gl/target.h"
#include "engine/platform/headless.h"

typedef struct {
    Headless context;
    Target target;
    int width, height;
} Offscreen;

// Opens `graphics` too. If this fails there is nothing to close.
bool offscreen_open(Offscreen *offscreen, Graphics *graphics, const Options *options, Error *error);
void offscreen_close(Offscreen *offscreen, Graphics *graphics);
