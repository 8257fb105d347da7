// What drifts over the meadow and down the river: petals, leaves, butterflies, fireflies, ripples.
// Each follows from the time and its place, so nothing is stored.
#pragma once

#include "game/view/diorama/context.h"

void ambient_draw_ripples(const DioramaContext *context, VisibleTiles tiles);
void ambient_draw_particles(const DioramaContext *context, VisibleTiles tiles);
