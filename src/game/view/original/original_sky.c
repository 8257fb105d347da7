#include "game/view/original/original_sky.h"

#include <math.h>

enum {
    RADIUS = 235,
    BAND_WIDTH = 15,
    BANDS = 5,
    GROUND_CORNER = 3, // how far from its slot's side a block's top starts to curve
    STAMP = 4,         // as in shaders/cut.glsl
};
static const double GROUND_JOINED = 0.04; // the share of their height at which neighbours meet
static const float STEEP_COLUMN = 15;     // pixels, where the arc would be upright

// The row from which the ground hides everything between two columns of pixels.
static float ground_under(const VisibleBlocks *visible, ViewTransform transform, int left,
                          int right) {
    double lowest = visible_lowest(visible, world_x(transform, left - 1) - GROUND_CORNER,
                                   world_x(transform, right + 1) + GROUND_CORNER);
    return ceilf(pixel_y(transform, lowest + GROUND_JOINED * fmax(WORLD_FLOOR - lowest, 0))) + 1;
}

// Narrow columns shade fewer pixels but cost more to set up, so they are wider where the arc is
// level. One edge's quad must never reach the next edge.
static int column_width(float across, float radius, float band) {
    float steepness = fmaxf(fabsf(across) / radius, 0.15f);
    int width = (int)fminf(STEEP_COLUMN / sqrtf(steepness), fmaxf(band - 3, 1));
    return width < STAMP ? width : width / STAMP * STAMP;
}

void original_draw_sky(DrawList *list, ViewTransform transform, const VisibleBlocks *visible) {
    Rect clip = list->frame.clip;
    float radius = (float)(RADIUS * transform.scale), band = (float)(BAND_WIDTH * transform.scale);
    float x = (clip.left + clip.right) / 2, y = clip.top + radius;
    float sunk = fmaxf(y - clip.bottom, 0), reach = sqrtf(radius * radius - sunk * sunk) + 1;
    draw_instance(list, SHAPE_ORIGINAL_SKY_FILL, BANDS,
                  (Instance){.form = {x, y, radius, band}, .color = list->background});
    for (int left = (int)(x - reach) / STAMP * STAMP, right; left < x + reach; left = right) {
        int width = column_width(left - x, radius, band);
        right = left + 2 * width;
        draw_instance(
            list, SHAPE_ORIGINAL_SKY_FILL, BANDS,
            (Instance){{left, left + width, right, ground_under(visible, transform, left, right)},
                       {x, y, radius, band}});
    }
    draw_again(list, SHAPE_ORIGINAL_SKY_FILL, SHAPE_ORIGINAL_RAINBOW_EDGE, 2 * (BANDS + 1));
}
