// What is in the side view's sky: the sun, stars, the rainbow and clouds.
#pragma once

#include "game/view/stages.h"

// `share` is how far the first sky has turned into the second. Clouds drift with `seconds`.
void sky_draw(const Brush *brush, const SkyScenery *from, const SkyScenery *to, float share,
              double seconds);
