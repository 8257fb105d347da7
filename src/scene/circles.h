// The benchmark's second scene: drifting circles, each in its own colour.
#pragma once

#include "draw/list.h"

void circles_draw(DrawList *list, int count, int frame);
