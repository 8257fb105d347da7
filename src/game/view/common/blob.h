// The piece that the side view's small things are put together from: see shaders/side/blob.glsl.
#pragma once

#include "game/view/common/bursts.h"
#include "game/view/common/frame_uniforms.h"
#include "game/view/common/paint.h"
#include "game/view/common/transform.h"

// In world units. Zeroes give an opaque, flat pill or circle.
typedef struct {
    float x, y;                    // from the brush's origin
    float half_width, half_height; // the same as the width if 0
    Paint paint;
    float corner; // radius; as round as can be if 0
    float angle;
    float taper; // 1 narrows the top to a point
    float cut;   // the share cut off the bottom
    float outline, blur, shading, transparency;
} Blob;

// Where blobs are drawn: a list, and the point of the world that they are placed from.
typedef struct {
    DrawList *list;
    ViewTransform transform;
    Point origin;
    const FrameUniforms *frame;
} Brush;

void blob_draw(const Brush *brush, Blob blob);

// At the brush's origin.
void blob_draw_particle(const Brush *brush, const Particle *particle);

static inline Brush brush_at(const Brush *brush, double x, double y) {
    return (Brush){brush->list, brush->transform, {x, y}, brush->frame};
}
