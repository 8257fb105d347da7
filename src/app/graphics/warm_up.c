#include "app/graphics/warm_up.h"

// In a moving picture the cuts may never settle.
enum { SETTLED_FRAMES = 3, MAX_FRAMES_TO_SETTLE = 40 };

void warm_up_count_frame(WarmUp *warm_up, const Graphics *graphics) {
    if (warm_up_is_over(warm_up)) return;
    warm_up->frames++;
    warm_up->settled_frames =
        renderer_is_settling(graphics->renderer) ? 0 : warm_up->settled_frames + 1;
}

bool warm_up_is_over(const WarmUp *warm_up) {
    return warm_up->settled_frames >= SETTLED_FRAMES || warm_up->frames >= MAX_FRAMES_TO_SETTLE;
}
