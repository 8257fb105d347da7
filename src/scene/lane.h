// The course as one lane of raised blocks, with all that is on it, back to front.
#pragma once

#include "scene/effects.h"
#include "scene/lawn.h"
#include "scene/set.h"

void lane_draw(const Set *set, const Lawn *lawn, const Effects *effects);
