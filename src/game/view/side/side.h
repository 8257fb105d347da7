// The world from the side, filling a frame of any shape.
#pragma once

#include "game/view/common/effects.h"
#include "game/view/common/frame_uniforms.h"

// Begins the list.
void side_draw(const Effects *effects, const FrameInput *frame, FrameUniforms uniforms,
               DrawList *list);

// Where a point of the world is in the frame.
vec2s side_pixel(const Effects *effects, const FrameInput *frame, Point point);
