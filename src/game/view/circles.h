// The benchmark's second scene: drifting circles, each in its own colour.
#pragma once

#include "engine/draw/ui.h"

void circles_draw(DrawList *list, int count, int frame);

// The same circles, for a frame of that size.
void circles_make(Circle *circles, int count, float width, float height, int frame);
