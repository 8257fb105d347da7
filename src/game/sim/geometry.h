// The world is measured in the original's pixels, with y downwards, and is cut into blocks.
#pragma once

#include <stdint.h>

enum {
    BLOCK_WIDTH = 50,
    EYE_RADIUS = 11,
    EYE_LIFT = 9,      // from the eye's position, its foot, up to its centre
    WORLD_FLOOR = 150, // to fall below this is to die
    GAP_TOP = 800,     // a gap is ground far below the floor
    START_BLOCK = 8,
};

typedef struct {
    double x, y;
} Point;

// No course lets the eye reach a negative x, so truncation rounds down.
static inline int64_t block_at(double x) {
    return (int64_t)(x / BLOCK_WIDTH);
}

static inline double block_left(int64_t block) {
    return (double)block * BLOCK_WIDTH;
}

static inline double block_middle(int64_t block) {
    return block_left(block) + BLOCK_WIDTH / 2.0;
}

// From 0 to 1, slowly at both ends. A sine would differ from one C library to the next.
static inline double ease(double t) {
    return t * t * (3 - 2 * t);
}
