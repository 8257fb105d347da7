#include "game/view/circles.h"

#include "engine/base/random.h"

#include <math.h>

enum { SMALLEST_RADIUS = 3, LARGEST_RADIUS = 8, SEED = 1 };
static const double PIXELS_A_FRAME = 1.3;

// Positions are 16-bit shares of the frame, so a circle that leaves on the right comes back.
void circles_make(Circle *circles, int count, float width, float height, int frame) {
    uint16_t drift = (uint16_t)(fmod(frame * PIXELS_A_FRAME / width, 1) * 0x1p16);
    for (int i = 0; i < count; i++) {
        uint64_t bits = random_bits(SEED, (uint64_t)i);
        uint16_t x = (uint16_t)((bits >> 48) + drift), y = (uint16_t)(bits >> 32);
        uint8_t size = (uint8_t)(bits >> 24);
        circles[i] =
            (Circle){{{x * (width / 0x1p16f), y * (height / 0x1p16f)}},
                     SMALLEST_RADIUS + size * ((LARGEST_RADIUS - SMALLEST_RADIUS) / 255.0f),
                     .color = color_hex((uint32_t)bits)};
    }
}

void circles_draw(DrawList *list, int count, int frame) {
    list->background = color_hex(0xcceeff);
    Circle *circles = draw_shapes(list, &CIRCLE_SHAPE, 1, count);
    if (circles) circles_make(circles, count, list->width, list->height, frame);
}
