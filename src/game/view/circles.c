#include "game/view/circles.h"

#include "engine/base/random.h"

#include <math.h>

enum { SMALLEST_RADIUS = 3, LARGEST_RADIUS = 8, SEED = 1, DISCS_AT_A_TIME = 256 };
static const double PIXELS_A_FRAME = 1.3;

// Positions are 16-bit shares of the frame, so a circle that leaves on the right comes back.
void circles_make(Disc *discs, int first, int count, float width, float height, int frame) {
    uint16_t drift = (uint16_t)(fmod(frame * PIXELS_A_FRAME / width, 1) * 0x1p16);
    for (int i = 0; i < count; i++) {
        uint64_t bits = random_bits(SEED, (uint64_t)first + (uint64_t)i);
        uint16_t x = (uint16_t)((bits >> 48) + drift), y = (uint16_t)(bits >> 32);
        uint8_t size = (uint8_t)(bits >> 24);
        discs[i] = (Disc){x * (width / 0x1p16f), y * (height / 0x1p16f),
                          SMALLEST_RADIUS + size * ((LARGEST_RADIUS - SMALLEST_RADIUS) / 255.0f),
                          .color = color_hex((uint32_t)bits)};
    }
}

void circles_draw(DrawList *list, int count, int frame) {
    list->background = color_hex(0xcceeff);
    for (int first = 0; first < count; first += DISCS_AT_A_TIME) {
        Disc discs[DISCS_AT_A_TIME];
        int some = count - first < DISCS_AT_A_TIME ? count - first : DISCS_AT_A_TIME;
        circles_make(discs, first, some, list->frame.width, list->frame.height, frame);
        draw_discs(list, discs, some);
    }
}
