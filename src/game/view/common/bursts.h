// Particles. Only the events that set them off are kept; where each particle is at a moment is
// worked out from its burst's age, so they are smooth at any frame rate. A zeroed Bursts is empty.
#pragma once

#include "game/view/common/frame_input.h"
#include "game/view/common/paint.h"

enum { MAX_BURSTS = 24, TRAIL_POINTS = 20, MAX_PARTICLES = 256 };

typedef struct {
    int kind;
    Point at;
    double seconds; // when it began
} Burst;

typedef struct {
    Burst recent[MAX_BURSTS];
    unsigned count;            // ever added
    Point trail[TRAIL_POINTS]; // the eye's centre, newest first
    float trail_strength;
} Bursts;

typedef struct {
    Point at;
    float depth; // from -1 to 1, for a view that has one
    float radius, angle, opacity;
    bool square;
    Paint paint;
} Particle;

void bursts_tick(Bursts *bursts, const Run *run);

// Returns how many it wrote. With reduced motion there are none.
int bursts_particles(const Bursts *bursts, const FrameInput *frame,
                     Particle particles[MAX_PARTICLES]);
