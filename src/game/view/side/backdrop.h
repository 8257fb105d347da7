// The side view's scenery: the sky, each stage's horizon and weather, and the water.
#pragma once

#include "game/view/common/blob.h"

enum { SKYLINE_PERIOD = 2400 }; // world units, after which the skylines repeat
enum { HILLS_FAR, HILLS_MIDDLE, HILLS_NEAR, HILL_LAYERS };

// The furthest thing of all. `backdrop` takes its place, unless it is NULL.
void side_draw_sky(const Brush *brush, const Shape *backdrop);

// `stage` is fractional while one stage's scenery gives way to the next's. Clouds, weather and
// waves move with `seconds`.
void side_draw_backdrop(const Brush *brush, float stage, double seconds);

// These two come after the ground.
void side_draw_water(const Brush *brush, double seconds);
void side_draw_weather(const Brush *brush, float stage, double seconds);
