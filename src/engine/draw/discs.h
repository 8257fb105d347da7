// Anti-aliased circles, in the batch that is cheapest for many of them.
#pragma once

#include "engine/draw/list.h"

// Half of an instance: see shaders/disc.vert.
typedef struct {
    float x, y, radius;
    float part; // 0 for a plain disc
    Color color;
} Disc;

// Back to front. Two share an instance, so draw as many at a time as are at hand.
void draw_discs(DrawList *list, const Disc *discs, int count);
