// The atlas as a render target: a texture, and a depth buffer for the meshes that are baked into
// it. A zeroed Bakery is ready for use, and takes no memory until it is first entered.
#pragma once

#include "gl/target.h"

typedef struct {
    Target target;
    unsigned depth_buffer;
    int width, height;
    int outer_framebuffer;
} Bakery;

// Makes the atlas the target, with its depths cleared. A new size loses what it held.
// Call bakery_leave afterwards, whatever the result.
bool bakery_enter(Bakery *bakery, int width, int height, Problem *problem);
void bakery_leave(const Bakery *bakery);

void bakery_free(Bakery *bakery);
