// The world map around the lane: a pure function of the seed, so nothing is stored and only what
// is looked at costs anything. A few places are designed, and the rest is generated.
#pragma once

#include "game/view/diorama/props.h"

enum {
    CELLS = 3,          // along each side of a tile; a cell holds one thing at most
    STREAM_PERIOD = 45, // blocks; every stage begins at a stream, which hides the change of colour
    PATH_ACROSS = 3,    // tiles from the lane, on the viewer's side
};

// Cell (0, 0) is the first on the middle of the lane.
typedef struct {
    uint64_t world;
    int stage;
    int across;
    int64_t along;
} Cell;

typedef enum { STANDING_NONE, STANDING_SWAYS, STANDING_LOW, STANDING_TALL } Standing;

typedef struct {
    Standing standing; // a tall thing casts a shadow
    Pose pose;
    float across, along; // from the cell's middle, in tiles
} Growth;

// With `tall_only`, what is low may be left out, which is quicker.
Growth map_growth(Cell cell, bool tall_only);

// One of a few kinds of tuft, chosen by random bits.
Pose map_tuft(Material material, int stage, uint32_t look);
