// The 800x150 strip as published, scaled to fit the frame.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/frame_input.h"

enum { ORIGINAL_WIDTH = 800, ORIGINAL_HEIGHT = 150 };

void original_draw(const FrameInput *frame, DrawList *list);
