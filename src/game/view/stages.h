// What each stage looks like, in the side view and in the diorama. Its colours and skylines are in
// shaders/stages.glsl, and its title and pieces in game/sim/stage_list.h.
#pragma once

#include "game/view/diorama/props.h"
#include "game/view/side/cutout.h"
#include "game/view/side/weather.h"

enum { MAX_CUTOUT_ROWS = 3, SITE_ROWS = 5, SITE_COLUMNS = 11 };

// All of these glide from one stage's values to the next's.
typedef struct {
    vec2s sun;        // x is a share of the frame's width, and y is in world units
    vec2s cloud_size; // 1 is the usual width and height
    float rainbow;    // its size, or 0 for none
    float stars;      // from 0 to 1
} SkyScenery;

typedef enum { TREE_ROUND, TREE_PINE, TREE_BULRUSH } TreeKind;

typedef struct {
    SkyScenery sky;
    CutoutRow rows[MAX_CUTOUT_ROWS]; // from back to front; the first is the landmark
    Weather weather;
    TreeKind trees[2]; // on the blocks; the first is the commoner
} SideScenery;

typedef struct {
    Geometry geometry;
    Material material;
} Species;

// Tiles on the far bank, with the lane below the last row:
//     L landmark   H home   # under either   . lawn   * flowers   w wheat   = fence
//     T t trees    b shrub  o the stage's ornament   l lantern   (space) generated
typedef char Site[SITE_ROWS][SITE_COLUMNS + 1];

// What drifts through the air.
typedef struct {
    Geometry geometry;
    Material material;
    int size;   // per cent
    int odds;   // one place in this many has one
    bool falls; // and tumbles; the others fly
} AmbientParticle;

typedef struct {
    Species trees[3], ornament;
    Geometry landmark;
    float woods; // the share of the land that has trees
    Site site;   // around the landmark
    AmbientParticle particle;
    bool lanterns_lit;
} DioramaScenery;

typedef struct {
    SideScenery side;
    DioramaScenery diorama;
} StageScenery;

extern const StageScenery STAGE_SCENERY[STAGE_COUNT];
