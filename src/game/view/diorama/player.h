// The eye in the diorama, with its shadow, its particles and the ghost. Eyes turn in every frame,
// so they are drawn live, between the cached sprites.
#pragma once

#include "game/view/common/effects.h"
#include "game/view/diorama/depth_order.h"

void player_add(DepthOrder *order);

// Draws an entry of the depth order that is an eye.
void player_draw(const DepthOrder *order, const Effects *effects, const OrderedSprite *sprite);

// Call after all the sorted sprites have been drawn.
void player_draw_over(const DepthOrder *order, const Effects *effects);
