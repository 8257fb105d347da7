// Colours as people write them: sRGB, with alpha not multiplied in.
#pragma once

#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

static inline Color color_hex(uint32_t rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

// A share from 0 to 1 as a byte; anything beyond is clamped.
static inline uint8_t unit_byte(float share) {
    if (share <= 0) return 0;
    return share >= 1 ? 255 : (uint8_t)(share * 255 + 0.5f); // NOLINT: it is never negative
}

static inline Color color_fade(Color color, float opacity) {
    color.a = unit_byte(color.a / 255.0f * opacity);
    return color;
}
