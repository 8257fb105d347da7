// What the parts of the diorama share while one frame is built. The lane runs along the world's
// -y, up to the right on screen, one tile to a block; x is across it, and the water is at z = 0.
#pragma once

#include "draw/sprites.h"
#include "scene/props.h"
#include "scene/shot.h"

typedef struct {
    const Shot *shot;
    Sprites *sprites;
    DrawList *list;
    Axon axon;
    int64_t origin; // the block at y = 0, near the camera, so that floats stay precise
    double seconds; // for what moves by itself; stands still with reduced motion
} Set;

// The tiles, to the viewer's side of the lane and along it, that a frame's corners show.
typedef struct {
    float far, near;
    int64_t first, last;
} Spread;

// A height of the rules' world, in tiles above the water.
float set_height(double y);

// `along` is in blocks from the start of the course.
vec3s set_place(const Set *set, float across, double along, float height);

// Whether a point is in the frame, or within `margin` tiles of it.
bool set_shows(const Set *set, vec3s at, float margin);
Spread set_spread(const Set *set);

// The stage whose colours a block wears.
int set_stage(const Set *set, int64_t block);

// A sine wave, with the phase in turns.
float set_wave(const Set *set, double hertz, double phase);

void set_draw(const Set *set, Pose pose, vec3s at);
