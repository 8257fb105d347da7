// A sprite's box is often half empty, and an empty pixel costs as much to blend as any other. So a
// large sprite is drawn as a few strips, each only as wide as the model is there.
#pragma once

#include "engine/mesh/atlas.h"
#include "engine/mesh/facets.h"

enum { MAX_STRIPS = 16 };

typedef struct {
    int16_t left, top, right, bottom; // in pixels from the top left of the sprite's box
} SpriteStrip;

typedef struct {
    SpriteStrip strips[MAX_STRIPS]; // from the top down
    int count;
} Silhouette;

// `box` is around the model's origin and holds all of it. `zoom` is how much it will be magnified.
Silhouette silhouette_of(Subject subject, PixelBox box, int zoom);
