// What the parts of the diorama share while one frame is built. The lane runs along the world's
// -y, up to the right on screen, one tile to a block; x is across it, and the water is at z = 0.
#pragma once

#include "engine/mesh/sprites.h"
#include "game/view/common/frame_input.h"
#include "game/view/diorama/props.h"

#include <math.h>

typedef struct {
    const FrameInput *frame;
    Sprites *sprites;
    DrawList *list;
    Axonometric camera;
    int64_t origin; // the block at y = 0, near the camera, so that floats stay precise
    double seconds; // the scenery's clock; always 0 with reduced motion
} DioramaContext;

// The range of tiles in view: `far` to `near` across the lane, and `first` to `last` along it.
typedef struct {
    float far, near;
    int64_t first, last;
} VisibleTiles;

// Converts the simulation's y to tiles above the water.
float diorama_height(double y);

// `along` is in blocks from the start of the course.
static inline vec3s diorama_place(const DioramaContext *context, float across, double along,
                                  float height) {
    return (vec3s){{across, (float)((double)context->origin - along), height}};
}

// Whether a point is in the frame, or within `margin` tiles of it.
static inline bool diorama_shows(const DioramaContext *context, vec3s at, float margin) {
    vec3s pixel = axonometric_project(&context->camera, at);
    float reach = margin * context->camera.tile;
    return pixel.x > -reach && pixel.x < context->list->width + reach && pixel.y > -reach &&
           pixel.y < context->list->height + reach;
}

VisibleTiles diorama_visible_tiles(const DioramaContext *context);

// The stage whose palette and scenery a block has.
int diorama_stage(const DioramaContext *context, int64_t block);

// A sine wave, with the phase in turns. Every tuft needs two in every frame, so it is a parabola,
// corrected to within 0.001.
static inline float diorama_wave(const DioramaContext *context, double hertz, double phase) {
    double turns = context->seconds * hertz + phase;
    float x = (float)(turns - (double)llrint(turns)), parabola = 8 * x * (1 - 2 * fabsf(x));
    return parabola * (0.776f + 0.224f * fabsf(parabola));
}

static inline void diorama_sprite(const DioramaContext *context, Pose pose, vec3s at) {
    sprites_draw(context->sprites, pose, at);
}
