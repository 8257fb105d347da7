// Colours by name. Their values are in shaders/side/palette.glsl, and some change with the stage.
#pragma once

typedef enum {
    PAINT_INK,
    PAINT_CREAM,
    PAINT_GOLD,
    PAINT_GRASS,
    PAINT_LEAVES,
    PAINT_BARK,
    PAINT_PURPLE,
    PAINT_PLANT,
    PAINT_FOAM,
    PAINT_BAND, // the first of the rainbow's five
} Paint;
