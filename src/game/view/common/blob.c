#include "game/view/common/blob.h"

typedef struct {
    vec2s at, half_size;
    float corner, angle, taper, cut, outline, blur, shading, opacity;
    Paint color;
} BlobParams;

static const Shape BLOB = {"side/blob.glsl",
                           PARAMS(BlobParams, at, half_size, corner, angle, taper, cut, outline,
                                  blur, shading, opacity, color),
                           .small = true};

void blob_draw(const Brush *brush, Blob blob) {
    float half_height = blob.half_height > 0 ? blob.half_height : blob.half_width;
    Point at = {brush->origin.x + blob.x, brush->origin.y + blob.y};
    draw_shape(brush->list, &BLOB,
               &(BlobParams){to_pixel(brush->transform, at),
                             {{blob.half_width, half_height}},
                             blob.corner > 0 ? blob.corner : half_height,
                             blob.angle,
                             blob.taper,
                             blob.cut,
                             blob.outline,
                             blob.blur,
                             blob.shading,
                             1 - blob.transparency,
                             blob.paint});
}

void blob_draw_particle(const Brush *brush, const Particle *p) {
    blob_draw(brush, (Blob){0, 0, p->radius, 0, p->paint, .corner = p->square ? 0.4f : 0,
                            .angle = p->angle, .transparency = 1 - p->opacity});
}
