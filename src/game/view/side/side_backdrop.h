// All that lies behind the course in the side view: sky, hills, water, rainbow, sun and clouds.
#pragma once

#include "game/view/common/blob.h"
#include "game/view/common/visible_blocks.h"

// `bands_lit` counts the rainbow's bands from the outside. Clouds drift with `seconds`.
void side_draw_backdrop(DrawList *list, ViewTransform transform, const VisibleBlocks *visible,
                        float bands_lit, double seconds);

// These are blobs, and so go with the props. The stars come out at dusk.
void side_draw_stars(const Brush *brush);
void side_draw_ripples(const Brush *brush);

// The world's x at the frame's left, wrapped where the skylines repeat.
float side_scroll(ViewTransform transform);
