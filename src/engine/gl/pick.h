// Finds what drew a pixel, by drawing it again. So it is right for any shape, textured or not, but
// it waits for the GPU about a dozen times, and is only for tools.
#pragma once

#include "engine/gl/renderer.h"

typedef struct {
    const Batch *batch; // in the pass's list; NULL if only the background is there
    int instance;
} Picked;

// The nearest instance that shows at a pixel, with y downwards. `scratch` is resized as needed.
bool pick_pixel(Renderer *renderer, Pass pass, Target *scratch, vec2s pixel, Picked *picked,
                Error *error);
