// The scenery: ground, water, and what the map grows. It is all drawn before the lane, so it can
// never hide it.
#pragma once

#include "scene/set.h"

void meadow_draw(const Set *set);

// The pose, leaning in the wind that blows at a place.
Pose meadow_sway(const Set *set, Pose pose, float across, double along);
