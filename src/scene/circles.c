#include "scene/circles.h"

#include "base/random.h"
#include "draw/ui.h"

#include <math.h>

enum { SMALLEST_RADIUS = 3, LARGEST_RADIUS = 8, PLACE_SEED = 1, LOOK_SEED = 2 };
static const double PIXELS_A_FRAME = 1.3;

void circles_draw(DrawList *list, int count, int frame) {
    double width = list->frame.width, height = list->frame.height;
    double drift = fmod(frame * PIXELS_A_FRAME, width);
    list->background = color_hex(0xcceeff);
    for (int i = 0; i < count; i++) {
        uint64_t place = random_bits(PLACE_SEED, (uint64_t)i);
        uint64_t look = random_bits(LOOK_SEED, (uint64_t)i);
        double x = random_high(place) * width + drift;
        double radius = SMALLEST_RADIUS + random_high(look) * (LARGEST_RADIUS - SMALLEST_RADIUS);
        draw_disc(list, (float)(x < width ? x : x - width), (float)(random_low(place) * height),
                  (float)radius, color_hex((uint32_t)look));
    }
}
