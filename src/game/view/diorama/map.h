// The world map around the lane: a pure function of the seed, so only what is in view is
// computed. A few places are designed, and the rest is generated.
#pragma once

#include "game/view/diorama/props.h"

enum {
    CELLS_PER_TILE = 3, // along each side; a cell holds at most one decoration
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

typedef enum { DECORATION_NONE, DECORATION_GRASS, DECORATION_LOW, DECORATION_TALL } DecorationKind;

typedef struct {
    DecorationKind kind; // grass sways, and tall things cast shadows
    Pose pose;
    float across, along; // from the cell's middle, in tiles
} Decoration;

Decoration map_decoration(Cell cell);

// One of a few kinds of tuft, chosen by random bits.
Pose map_tuft(Material material, int stage, uint32_t variant);
