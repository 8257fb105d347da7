// A calm point of interest: it glides after the eye, and ignores ordinary jumps.
#pragma once

#include "game/run/run.h"

typedef struct {
    Point previous, current; // y is 0, or less while the eye is very high
    double pace;             // the eye's speed, smoothed, in units a second
    float stage;             // turns from one whole number to the next over a few seconds
} Camera;

Camera camera_start(const State *state);
void camera_tick(Camera *camera, const Run *run);
Point camera_at(const Camera *camera, float alpha);
