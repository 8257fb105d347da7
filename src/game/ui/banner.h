// An error, over the top of whatever else is on screen.
#pragma once

#include "engine/draw/list.h"

// Long lines are wrapped. Returns the y of the banner's bottom.
float banner_draw(DrawList *list, const char *text, float top);
