// The world from the side, filling a frame of any shape.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/effects.h"

void side_draw(const Effects *effects, const FrameInput *frame, DrawList *list);
