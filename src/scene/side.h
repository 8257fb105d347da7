// The world from the side, filling a frame of any shape.
#pragma once

#include "draw/list.h"
#include "scene/effects.h"

void side_draw(const Effects *effects, const Shot *shot, DrawList *list);
