// The side view's scenery: sky, rainbow, hills, sun, clouds, stars and water.
#pragma once

#include "game/view/common/blob.h"

enum { SKYLINE_PERIOD = 2400 }; // world units, after which hills and waves repeat
enum { HILLS_FAR, HILLS_MIDDLE, HILLS_NEAR, HILL_LAYERS };

// `bands_lit` counts the rainbow's bands from the outside. Clouds drift with `seconds`.
void side_draw_backdrop(const Brush *brush, float bands_lit, double seconds);

// After the ground, which stands in it.
void side_draw_water(const Brush *brush);

// They come out at dusk. They are blobs, and so go with the props.
void side_draw_stars(const Brush *brush);

// The furthest thing of all. `backdrop` takes its place, unless it is NULL.
void side_draw_sky(const Brush *brush, const Shape *backdrop);
