// The course as one lane of raised blocks, with all that is on it, back to front.
#pragma once

#include "game/view/common/effects.h"
#include "game/view/diorama/context.h"
#include "game/view/diorama/lawn.h"

void lane_draw(const DioramaContext *context, const Lawn *lawn, const Effects *effects);
