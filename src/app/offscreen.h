// A picture that needs no display: a headless context, and a frame to draw into.
#pragma once

#include "app/picture.h"
#include "gl/target.h"
#include "platform/headless.h"

typedef struct {
    Headless context;
    Target target;
    int width, height;
} Offscreen;

// Opens `picture` too. If this fails there is nothing to close.
bool offscreen_open(Offscreen *offscreen, Picture *picture, const Options *options,
                    Problem *problem);
void offscreen_close(Offscreen *offscreen, Picture *picture);
