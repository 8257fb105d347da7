#include "game/view/side/cutouts.h"

#include <cglm/common.h>

// clang-format off
// A part starts with one of these. Each takes a tint, the x and y of its middle, and its half size.
#define BOX(tint, x, y, width, height) TINT_##tint, x, y, width, height
#define PILL(tint, x, y, width, height) BOX(tint, x, y, width, height), (width) < (height) ? (width) : (height)
#define CONE(tint, x, y, width, height) BOX(tint, x, y, width, height), .taper = 1
#define DISC(tint, x, y, radius) BOX(tint, x, y, radius, radius), radius
#define DOME(tint, x, y, radius) DISC(tint, x, y, radius), .cut = 0.5f

#define PARTS(...) (const CutoutPart[]){__VA_ARGS__}, sizeof((CutoutPart[]){__VA_ARGS__}) / sizeof(CutoutPart)
#define PAIR .mirrored = true
#define UPSIDE_DOWN .angle = GLM_PIf

const Cutout CUTOUT_WINDMILL = {PARTS(
    {DOME(HILL, 0, 108, 112)},
    {BOX(WALL, 0, -26, 16, 27), .taper = 0.42f, .corner = 1},
    {DOME(BUSH, 0, -52, 11.5f)},
    {BOX(BUSH, 0, 1, 4, 12), .corner = 4, .cut = 0.5f},
    {PILL(BUSH, 0, -26, 2.5f, 3.5f)},
    {BOX(ROOF, 0, -75, 7, 20), .corner = 1.5f, .taper = 0.75f, UPSIDE_DOWN, .spins = true},
    {BOX(ROOF, 0, -33, 7, 20), .corner = 1.5f, .taper = 0.75f, .spins = true},
    {BOX(ROOF, 21, -54, 7, 20), .corner = 1.5f, .taper = 0.75f, .angle = -GLM_PI_2f, .spins = true},
    {BOX(ROOF, -21, -54, 7, 20), .corner = 1.5f, .taper = 0.75f, .angle = GLM_PI_2f, .spins = true},
    {DISC(WALL, 0, -54, 3)}),
    .hub = {{0, -54}}};

const Cutout CUTOUT_ORCHARD = {PARTS(
    {BOX(BUSH, 0, -14, 1.8f, 22)},
    {DISC(LEAVES, 10, -34, 10), PAIR},
    {DISC(LEAVES, 0, -42, 13)})};

const Cutout CUTOUT_STILT_HOUSE = {PARTS(
    {PILL(REFLECTION, 8, 2, 50, 2)},
    {PILL(REFLECTION, 0, 9, 30, 1.6f)},
    {PILL(LAMP, -9, 15, 8, 1.2f)},
    {BOX(DARK, 23, -13, 1.5f, 15), .angle = -0.07f, PAIR},
    {BOX(DARK, 0, -13, 1.5f, 15)},
    {BOX(DARK, 46, -26, 1.2f, 28)},
    {BOX(DARK, 9, -28, 42, 2)},
    {BOX(DARK, 14, -78, 3, 12)},
    {BOX(BUSH, 0, -45, 24, 15)},
    {CONE(DARK, 0, -76, 37, 19), .corner = 2, .angle = -0.04f},
    {BOX(DARK, 10, -30, 5.5f, 21), .corner = 5.5f, .cut = 0.5f},
    {BOX(LAMP, -10, -45, 5.5f, 5.5f), .corner = 1.5f},
    {DISC(LAMP, 0, -70, 3.4f)},
    {PILL(LAMP, 46, -55, 2.6f, 3.6f)})};

// Flat crowns, hung with moss, on a trunk that flares at the water.
const Cutout CUTOUT_CYPRESS = {PARTS(
    {PILL(REFLECTION, 0, 2, 24, 1.8f)},
    {PILL(REFLECTION, 2, 9, 10, 1.4f)},
    {BOX(BUSH, 0, -56, 5, 57), .taper = 0.55f},
    {CONE(BUSH, 0, -14, 12, 16)},
    {BOX(BUSH, 13, -72, 1.6f, 19), .angle = 0.8f},
    {PILL(HILL, 25, -102, 2.2f, 12)},
    {PILL(HILL, -30, -92, 2.2f, 22)},
    {PILL(HILL, -22, -100, 2.2f, 14)},
    {PILL(HILL, 42, -68, 2.2f, 17)},
    {PILL(BUSH, 0, -108, 38, 15), .cut = 0.5f},
    {PILL(BUSH, -5, -119, 22, 13), .cut = 0.5f},
    {PILL(BUSH, 28, -80, 22, 11), .cut = 0.5f})};

const Cutout CUTOUT_BULRUSHES = {PARTS(
    {CONE(BUSH, 7, -20, 2.6f, 26), .angle = 0.3f, PAIR},
    {BOX(BUSH, 0, -32, 0.7f, 36)},
    {PILL(DARK, 0, -56, 2.3f, 7.5f)},
    {BOX(BUSH, 15, -24, 0.7f, 30), .angle = 0.12f},
    {PILL(DARK, 17.3f, -43, 2.1f, 6.5f), .angle = 0.12f})};

const Cutout CUTOUT_GLASSHOUSE = {PARTS(
    {PILL(WALL, 0, -103, 1.2f, 10)},
    {DOME(WALL, 0, -92, 7)},
    {DOME(WALL, 0, -56, 37)},
    {DOME(GLASS, 0, -56, 34.5f)},
    {BOX(WALL, 0, -56, 19, 36), .corner = 19, .cut = 0.5f},
    {BOX(GLASS, 0, -56, 17, 34), .corner = 17, .cut = 0.5f},
    {BOX(WALL, 0, -73, 1, 18)},
    {BOX(WALL, 0, 0, 88, 40), .corner = 24, .cut = 0.5f},
    {BOX(WALL, 0, -28, 40, 29)},
    {BOX(GLASS, 71, -4, 7, 25), .corner = 7, .cut = 0.5f, PAIR},
    {BOX(GLASS, 52, -4, 7, 29), .corner = 7, .cut = 0.5f, PAIR},
    {BOX(GLASS, 26, -4, 9, 44), .corner = 9, .cut = 0.5f, PAIR},
    {BOX(GLASS, 0, -4, 12, 47), .corner = 12, .cut = 0.5f},
    {BOX(SHADE, 0, 2, 96, 3)})};

const Cutout CUTOUT_TOPIARY = {PARTS(
    {BOX(DARK, 0, -30, 1.3f, 34)},
    {DISC(BUSH, 0, -26, 13)},
    {DISC(BUSH, 0, -50, 9.5f)},
    {DISC(BUSH, 0, -68, 6.5f)},
    {CONE(BUSH, 108, -26, 14, 36), .corner = 2},
    {DOME(LEAVES, 54, 0, 24)},
    {DISC(ROOF, 43, -12, 3.2f)},
    {DISC(ROOF, 55, -18, 3.6f)},
    {DISC(ROOF, 65, -10, 3)})};

// Its top is lumpy and not green, so that nobody tries to land on it.
const Cutout CUTOUT_SKY_ISLAND = {PARTS(
    {CONE(HILL, 27, 15, 24, 15), .corner = 5, UPSIDE_DOWN, PAIR},
    {CONE(BUSH, -2, 23, 36, 23), .corner = 7, UPSIDE_DOWN},
    {BOX(WALL, -8, -25, 10, 24), .taper = 0.35f},
    {BOX(ROOF, -8, -25, 8.9f, 5), .taper = 0.08f},
    {BOX(LAMP, -8, -53, 5, 5)},
    {BOX(BUSH, -8, -48, 9, 1.2f)},
    {CONE(ROOF, -8, -63, 9, 6)},
    {DISC(SHADE, 18, -6, 13)},
    {DISC(SHADE, 37, -1, 10)},
    {DISC(SHADE, -34, -2, 11)},
    {PILL(SHADE, 0, 3, 54, 6)})};

const Cutout CUTOUT_BALLOON = {PARTS(
    {BOX(DARK, 3.4f, -8, 0.4f, 4), .angle = 0.2f, PAIR},
    {BOX(ROOF, 0, -19.5f, 15.6f, 8), .taper = 0.72f, UPSIDE_DOWN},
    {DISC(ROOF, 0, -40, 20)},
    {BOX(WALL, 0, -25, 8, 13.5f), .taper = 0.75f, UPSIDE_DOWN},
    {PILL(WALL, 0, -43, 8, 17)},
    {BOX(DARK, 0, -2, 3.8f, 3), .corner = 1})};

const Cutout CUTOUT_CASTLE = {PARTS(
    {BOX(BUSH, 0, 58, 105, 60), .taper = 0.62f, .corner = 3},
    {BOX(BUSH, 0, -14, 32, 14)},
    {BOX(BUSH, 31, -19, 7, 21), PAIR},
    {CONE(DARK, 31, -51, 10, 12), PAIR},
    {BOX(BUSH, -13, -38, 6, 16)},
    {CONE(DARK, -13, -64, 8.5f, 11)},
    {BOX(BUSH, 5, -46, 9, 24)},
    {CONE(DARK, 5, -85, 12.5f, 16)},
    {PILL(LAMP, 31, -28, 1.8f, 3.6f), PAIR},
    {PILL(LAMP, 5, -58, 2.2f, 4.4f)},
    {PILL(LAMP, -13, -44, 1.6f, 3.2f)},
    {BOX(LAMP, 0, -2, 5, 14), .corner = 5, .cut = 0.5f})};

const Cutout CUTOUT_FIRS = {PARTS(
    {CONE(DARK, 0, -16, 16, 26)},
    {CONE(DARK, 0, -38, 11, 16)},
    {CONE(DARK, 22, -8, 13, 26)})};
// clang-format on
