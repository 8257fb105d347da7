// The bitmap cache's bookkeeping: which sprite is where in the texture, and which one goes when it
// is full. The texture is a grid of cells, and a sprite takes a rectangle of them. Plain data.
#pragma once

#include "engine/mesh/model.h"

enum {
    MAX_ATLAS_SIDE = 4096, // pixels; beyond what this holds, sprites are magnified
    ATLAS_COLUMNS = 64,    // so that a row of cells is one word
    ATLAS_ROWS = 96,
    MAX_ATLAS_SPRITES = 768,
    ATLAS_BUCKETS = 1024,
};

typedef struct {
    int x, y, width, height;
} PixelBox;

typedef struct {
    Pose key;
    PixelBox box;    // around the model's origin on screen
    int column, row; // of its first cell
    int64_t used;    // the frame that last drew it; 0 for a free entry
    int next;        // in its bucket, counting from 1
} Sprite;

typedef struct {
    int cell_width, cell_height; // in pixels
    int64_t frame;
    uint64_t taken[ATLAS_ROWS];
    int buckets[ATLAS_BUCKETS]; // the first sprite of each, counting from 1
    Sprite sprites[MAX_ATLAS_SPRITES];
    int64_t hits, misses, evictions; // these outlast a reset
} Atlas;

// Forgets every sprite.
void atlas_reset(Atlas *atlas, int cell_width, int cell_height);

// Sprites found or added in one frame keep their places until the next.
void atlas_next_frame(Atlas *atlas);

// NULL is a miss.
const Sprite *atlas_find(Atlas *atlas, Pose key);

// Takes the place of the least recently used sprites if need be. NULL if this frame's own leave
// no room.
const Sprite *atlas_add(Atlas *atlas, Pose key, PixelBox box);

// Where the sprite is in the texture.
PixelBox atlas_place(const Atlas *atlas, const Sprite *sprite);

// The share of the texture in use, from 0 to 1.
double atlas_use(const Atlas *atlas);
