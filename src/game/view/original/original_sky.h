// The original view's sky and border, and its rainbow cut into columns for
// shaders/original/rainbow.glsl.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/transform.h"
#include "game/view/common/visible_blocks.h"

// The rainbow stands in the middle of the frame's clip. What the stretch's ground will hide is left
// out.
void original_draw_sky(DrawList *list, ViewTransform transform, const VisibleBlocks *visible);
