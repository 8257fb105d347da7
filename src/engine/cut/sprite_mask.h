// Occlusion culling for sprites, which come in thousands: one bit for each 8x8 pixel cell of the
// frame, set once a nearer sprite has made all of it opaque.
#pragma once

#include "engine/cut/occlusion.h"
#include "engine/draw/sprite.h"

// A zeroed one hides nothing. It keeps its memory until array_free of `words`.
typedef struct {
    ARRAY(uint64_t) words; // band by band; none until sprite_mask_begin
    int band_words;
} SpriteMask;

// Makes an empty mask for a frame of that size. False if memory ran out.
bool sprite_mask_begin(SpriteMask *mask, int width, int height);

// What is to be drawn: a rectangle within the frame, or a sprite's part of one.
typedef struct {
    PixelRect rect;
    const Silhouette *silhouette; // or NULL
    int x, y;                     // of the sprite's top left
} MaskedArea;

static inline MaskedArea sprite_area(const SpriteQuad *sprite, const Silhouette *silhouettes,
                                     PixelRect frame) {
    Rect r = sprite->rect;
    PixelRect rect = {(int)r.left, (int)r.top, (int)r.right, (int)r.bottom};
    return (MaskedArea){rect_intersection(rect, frame), &silhouettes[sprite->silhouette], rect.left,
                        rect.top};
}

// Calls `keep` with rectangles that do not overlap, and that cover all of the area that is neither
// hidden nor empty. The sprite's opaque part then hides whatever is clipped after it.
void sprite_mask_clip(SpriteMask *mask, MaskedArea area, const Clipping *clipping);
