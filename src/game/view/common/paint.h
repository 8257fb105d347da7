// Colours by name. Their values are in shaders/side/palette.glsl, and some change with the stage.
#pragma once

// PAINT_BAND is the first of the rainbow's five.
// clang-format off
#define EACH_PAINT(X) \
    X(PAINT_INK) X(PAINT_CREAM) X(PAINT_GOLD) X(PAINT_GRASS) X(PAINT_LEAVES) X(PAINT_BARK) \
    X(PAINT_PURPLE) X(PAINT_PLANT) X(PAINT_FOAM) X(PAINT_BAND)
// clang-format on

#define PAINT_ENUMERATOR(name) name,
typedef enum { EACH_PAINT(PAINT_ENUMERATOR) } Paint;
