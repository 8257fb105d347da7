// The benchmark's second scene: drifting circles, each in its own colour.
#pragma once

#include "engine/draw/discs.h"

void circles_draw(DrawList *list, int count, int frame);

// Some of the same circles, from number `first`, for a frame of that size.
void circles_make(Disc *discs, int first, int count, float width, float height, int frame);
