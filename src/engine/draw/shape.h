// A shape is a pair of shaders. Its vertex shader says what an instance's numbers mean.
#pragma once

#include <stdbool.h>

typedef enum {
    SHAPE_FILL,
    SHAPE_DISC,
    SHAPE_UI,
    SHAPE_EYE,
    SHAPE_SIDE_BACKDROP_FILL,
    SHAPE_SIDE_BACKDROP_EDGE,
    SHAPE_SIDE_RAINBOW,
    SHAPE_SIDE_CLOUD,
    SHAPE_SIDE_GROUND,
    SHAPE_SIDE_BLOB,
    SHAPE_MEADOW,
    SHAPE_SPRITE,
    SHAPE_FACET,
    SHAPE_ORIGINAL_SKY_FILL,
    SHAPE_ORIGINAL_RAINBOW_EDGE,
    SHAPE_ORIGINAL_CLOUD_FILL,
    SHAPE_ORIGINAL_CLOUD_EDGE,
    SHAPE_ORIGINAL_GROUND_FILL,
    SHAPE_ORIGINAL_GROUND_EDGE,
    SHAPE_COUNT
} Shape;

typedef struct {
    const char *vertex, *fragment; // under shaders/
    bool opaque;                   // overwrites the frame, which is cheaper than blending
} ShapeSource;

extern const ShapeSource SHAPE_SOURCES[SHAPE_COUNT];
