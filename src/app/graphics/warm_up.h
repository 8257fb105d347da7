// The first frames of a new picture cost more than later ones: they compile shaders, fill caches
// and use rough cuts. This tells when frames are worth measuring. A zeroed WarmUp has seen none.
#pragma once

#include "app/graphics/graphics.h"

typedef struct {
    int frames;
    int settled_frames; // the last so many
} WarmUp;

// Call after each graphics_draw.
void warm_up_count_frame(WarmUp *warm_up, const Graphics *graphics);
bool warm_up_is_over(const WarmUp *warm_up);
