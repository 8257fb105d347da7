// A picture from the atlas, and what the renderer needs to know to leave out its empty and hidden
// parts.
#pragma once

#include "engine/draw/shape.h"

// The renderer works through a frame in bands of this many rows of pixels.
enum { BAND_HEIGHT = 8, MAX_SILHOUETTE_BANDS = 128 };

// In pixels from the sprite's left. A span whose left is not before its right is empty.
typedef struct {
    uint16_t left, right;               // nothing in the band lies outside these
    uint16_t opaque_left, opaque_right; // every row of the band is opaque between these
} BandSpans;

// A sprite can stand at any height, so there are spans for each way in which a band can cross it.
typedef struct {
    int shift;
    BandSpans bands[MAX_SILHOUETTE_BANDS];
} Silhouette;

// See shaders/engine/sprite.vert.
typedef struct {
    Rect rect; // on whole pixels
    vec2s corner, texel_step;
    int silhouette; // an index into the draw list's
} SpriteQuad;

extern const Shape SPRITE_SHAPE;

// The part of a sprite that lies in `rect`.
static inline SpriteQuad sprite_part(const SpriteQuad *whole, Rect rect) {
    vec2s corner = {{whole->corner.x + (rect.left - whole->rect.left) * whole->texel_step.x,
                     whole->corner.y + (rect.top - whole->rect.top) * whole->texel_step.y}};
    return (SpriteQuad){rect, corner, whole->texel_step};
}

// For the band that starts `top` pixels below the sprite's top, and overlaps it.
static inline BandSpans silhouette_band(const Silhouette *silhouette, int top) {
    return silhouette->bands[(top + BAND_HEIGHT - 1) >> silhouette->shift];
}
