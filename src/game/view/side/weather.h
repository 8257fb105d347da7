// Petals, rain, snow and the like. Each particle's place follows from the time, so nothing is
// stored. There is none with reduced motion or high contrast.
#pragma once

#include "game/view/common/blob.h"

typedef struct {
    Blob particle;
    int count;      // in a frame of the usual size
    Point velocity; // world units a second
    float wander;   // how far a particle strays from its line
    float spin;     // radians a second
    float flap;     // if not 0, a particle is a pair of wings that beat this many radians a second
} Weather;

// `strength` is from 0 to 1.
void weather_draw(const Brush *brush, const Weather *weather, float strength, double seconds);
