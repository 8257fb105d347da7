// The original view's sky and border, and its rainbow cut into columns for
// shaders/original/rainbow.glsl.
#pragma once

#include "draw/list.h"
#include "scene/lens.h"
#include "scene/stretch.h"

// The rainbow stands in the middle of the frame's clip. What the stretch's ground will hide is left
// out.
void original_draw_sky(DrawList *list, Lens lens, const Stretch *stretch);
