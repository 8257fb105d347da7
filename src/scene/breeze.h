// What drifts over the meadow and down the river: petals, leaves, butterflies, fireflies, ripples.
// Each follows from the time and its place, so nothing is stored.
#pragma once

#include "scene/set.h"

void breeze_draw_ripples(const Set *set, Spread spread);
void breeze_draw_motes(const Set *set, Spread spread);
