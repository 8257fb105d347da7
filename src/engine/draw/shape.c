#include "engine/draw/shape.h"

const ShapeSource SHAPE_SOURCES[SHAPE_COUNT] = {
    [SHAPE_FILL] = {"fill.vert", "fill.frag"},
    [SHAPE_DISC] = {"disc.vert", "disc.frag"},
    [SHAPE_UI] = {"ui.vert", "ui.frag"},
    [SHAPE_EYE] = {"eye.vert", "eye.frag"},
    [SHAPE_SIDE_BACKDROP_FILL] = {"side/backdrop_fill.vert", "fill.frag", .opaque = true},
    [SHAPE_SIDE_BACKDROP_EDGE] = {"side/backdrop_edge.vert", "side/backdrop_edge.frag"},
    [SHAPE_SIDE_RAINBOW] = {"side/rainbow.vert", "side/rainbow.frag"},
    [SHAPE_SIDE_CLOUD] = {"side/cloud.vert", "side/cloud.frag"},
    [SHAPE_SIDE_GROUND] = {"side/ground.vert", "side/ground.frag"},
    [SHAPE_SIDE_BLOB] = {"side/blob.vert", "side/blob.frag"},
    [SHAPE_MEADOW] = {"diorama/meadow.vert", "fill.frag", .opaque = true},
    [SHAPE_SPRITE] = {"diorama/sprite.vert", "diorama/sprite.frag"},
    [SHAPE_FACET] = {"diorama/facet.vert", "diorama/facet.frag"},
    [SHAPE_ORIGINAL_SKY_FILL] = {"original/sky_fill.vert", "fill.frag", .opaque = true},
    [SHAPE_ORIGINAL_RAINBOW_EDGE] = {"original/rainbow_edge.vert", "original/rainbow_edge.frag",
                                     .opaque = true},
    [SHAPE_ORIGINAL_CLOUD_FILL] = {"original/cloud_fill.vert", "fill.frag", .opaque = true},
    [SHAPE_ORIGINAL_CLOUD_EDGE] = {"original/cloud_edge.vert", "original/cloud_edge.frag"},
    [SHAPE_ORIGINAL_GROUND_FILL] = {"original/ground_fill.vert", "fill.frag", .opaque = true},
    [SHAPE_ORIGINAL_GROUND_EDGE] = {"original/ground_edge.vert", "original/ground_edge.frag"},
};
