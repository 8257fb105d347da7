// The eye in the diorama, with its shadow, its particles and the ghost. Eyes turn in every frame,
// so they are drawn live, between the cached sprites.
#pragma once

#include "game/view/common/effects.h"
#include "game/view/diorama/depth_order.h"

void player_add(DepthOrder *order);

// For each of the lineup's things that is an eye, in its turn.
void player_draw(const DepthOrder *order, const Effects *effects, const OrderedSprite *sprite);

// After the last of the things.
void player_draw_over(const DepthOrder *order, const Effects *effects);
