// The scenery: ground, water, and what the map grows. It is all drawn before the lane, so it can
// never hide it.
#pragma once

#include "game/view/diorama/context.h"

void meadow_draw(const DioramaContext *context);

// The pose, leaning in the wind that blows at a place.
Pose meadow_sway(const DioramaContext *context, Pose pose, float across, double along);
