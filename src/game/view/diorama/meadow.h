// The scenery: ground, water, and the map's decorations. It is all drawn first, so it never
// hides the lane.
#pragma once

#include "game/view/diorama/map_cache.h"

void meadow_draw(const DioramaContext *context, MapCache *map);

// The pose, leaning in the wind that blows at a place.
Pose meadow_sway(const DioramaContext *context, Pose pose, float across, double along);
