// The point that the views look at. It follows the eye smoothly, and ignores ordinary jumps.
#pragma once

#include "game/run/run.h"

typedef struct {
    Point previous, current; // y is 0, or less while the eye is very high
    double speed;            // the eye's, smoothed, in units a second
    float stage;             // fractional for a few seconds after a change of stage
} Camera;

Camera camera_start(const State *state);
void camera_tick(Camera *camera, const Run *run);
Point camera_at(const Camera *camera, float alpha);
