// What stands on one block of the world at one moment.
#pragma once

#include "game/sim/geometry.h"
#include "game/sim/tile.h"

typedef enum { MARKER_NONE, MARKER_CHECKPOINT, MARKER_REACHED, MARKER_FINISH } Marker;

typedef struct {
    bool present;
    Point head;
    float warning; // rises from 0 to 1 before a bite
    float bite;    // 1 as the jaws snap, falling to 0
    bool deadly;   // to touch, just now
    bool stunned;  // bounced on, and harmless for now
} Plant;

typedef struct {
    bool solid; // false for a gap
    bool purple;
    bool rolling; // rises and falls by itself
    bool tree;
    double top;  // y of the surface
    double sunk; // how far purple ground has gone down
    int coin_count;
    Point coins[MAX_BLOCK_COINS];
    Plant plant;
    bool cloud;       // a platform as wide as the block, solid from above
    double cloud_top; // y of its surface
    Marker marker;
    int stage;
    const char *sign; // a few words that teach the stage's idea, or NULL
} Block;

// What the eye stands on, or would land on.
typedef struct {
    double top;
    int64_t block;
    bool springy; // a course's purple ground
} Surface;
