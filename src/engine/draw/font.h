// The font as signed distance fields, which tools/bake_font.c makes at build time.
#pragma once

#include "engine/base/packed.h"

#include <stdint.h>

enum {
    FONT_EM = 40,    // texels
    FONT_SPREAD = 4, // texels from a glyph's edge (value 128) to the value 0
    FONT_ATLAS_WIDTH = 512,
};

typedef struct {
    uint16_t codepoint;
    uint16_t x, y; // in the atlas
    uint8_t width, height;
    int8_t left, top; // from the pen on the baseline
    float advance;
} Glyph;

// Printable ASCII in order, then a few more.
extern const Glyph FONT_GLYPHS[];
extern const int FONT_GLYPH_COUNT;

extern const Packed FONT_ATLAS; // a byte for each texel
extern const int FONT_ATLAS_HEIGHT;
