// Flat silhouettes that stand between the skylines, like a toy theatre's. Each is a list of parts
// that shaders/side/cutout.glsl draws. They have no outline, which sets them apart from what can be
// touched.
#pragma once

#include "game/view/common/blob.h"

// clang-format off
#define EACH_TINT(X) \
    X(TINT_HILL) X(TINT_BUSH) X(TINT_DARK) X(TINT_WALL) X(TINT_SHADE) X(TINT_GLASS) \
    X(TINT_REFLECTION) X(TINT_LAMP) X(TINT_LEAVES) X(TINT_ROOF)
// clang-format on

#define TINT_ENUMERATOR(name) name,
typedef enum { EACH_TINT(TINT_ENUMERATOR) } Tint;

// In world units from the cutout's foot, with y downwards.
typedef struct {
    Tint tint;
    float x, y, half_width, half_height;
    float corner, taper, cut; // as for a Blob, but a corner of 0 is square
    float angle;
    bool mirrored; // is drawn again on the other side
    bool spins;    // about the cutout's hub
} CutoutPart;

typedef struct {
    const CutoutPart *parts; // from back to front
    int count;
    vec2s hub;
} Cutout;

// Copies of a cutout, repeated for ever along the horizon.
typedef struct {
    const Cutout *cutout;
    double parallax; // the share of the world's speed at which it scrolls
    float spacing;
    float x, y;     // of the first copy's foot
    float size;     // 1 is as drawn
    float haze;     // from 0 to 1
    float variety;  // from 0 to 1: how much the copies differ in place, size and facing
    float altitude; // if not 0 they float, up to this far above y
} CutoutRow;

// It takes the colours of the brush's stage. `drop` lowers the whole row, in world units.
void cutout_draw_row(const Brush *brush, const CutoutRow *row, double drop);
