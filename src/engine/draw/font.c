#include "engine/draw/font.h"

#include "engine/base/packed.h"

extern const Packed FONT_ATLAS; // each texel less the one above it, which compresses better

uint8_t *font_atlas(void) {
    uint8_t *texels = packed_open(&FONT_ATLAS);
    for (int i = FONT_ATLAS_WIDTH; texels && i < FONT_ATLAS.size; i++)
        texels[i] += texels[i - FONT_ATLAS_WIDTH];
    return texels;
}
