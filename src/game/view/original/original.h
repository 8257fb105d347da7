// The 800x150 strip as published, scaled to fit the frame.
#pragma once

#include "game/view/common/frame_input.h"
#include "game/view/common/frame_uniforms.h"

enum { ORIGINAL_WIDTH = 800, ORIGINAL_HEIGHT = 150 };

// Begins the list.
void original_draw(const FrameInput *frame, FrameUniforms uniforms, DrawList *list);
