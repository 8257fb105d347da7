// The eye in the diorama, with its shadow, its particles and the ghost. Eyes turn in every frame,
// so they are drawn live, between the cached sprites.
#pragma once

#include "scene/effects.h"
#include "scene/lineup.h"

void player_add(Lineup *lineup);

// For each of the lineup's things that is an eye, in its turn.
void player_draw(const Lineup *lineup, const Effects *effects, const Thing *thing);

// After the last of the things.
void player_draw_over(const Lineup *lineup, const Effects *effects);
