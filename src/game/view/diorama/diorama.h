// The diorama view: the same run, as a model seen through the axonometric camera. A Diorama is
// plain data.
#pragma once

#include "engine/mesh/sprites.h"
#include "game/view/common/effects.h"
#include "game/view/common/frame_uniforms.h"
#include "game/view/diorama/lawn.h"
#include "game/view/diorama/map_cache.h"

typedef struct {
    MapCache map;
    Lawn lawn;
    int mown;                   // how many tufts were cut in the last tick
    double ground;              // the y at which the eye last stood
    double level, level_before; // the y that the camera looks at, now and a tick ago
} Diorama;

void diorama_start(Diorama *diorama, const State *state, const Rules *rules);

// Call after each step, whichever view is showing.
void diorama_tick(Diorama *diorama, const Run *run);

// Begins the list.
void diorama_draw(Diorama *diorama, const Effects *effects, const FrameInput *frame,
                  FrameUniforms uniforms, Sprites *sprites, DrawList *list);

// Where a point of the lane is in the frame.
vec2s diorama_pixel(const Diorama *diorama, const Effects *effects, const FrameInput *frame,
                    Point point);
