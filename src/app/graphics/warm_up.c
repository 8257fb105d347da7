#include "app/graphics/warm_up.h"

// The cutter refines a few shapes in each frame, and has finished when the quads stay the same. In
// a moving picture they never do.
enum { SETTLED_FRAMES = 3, MAX_FRAMES_TO_SETTLE = 40 };

void warm_up_count_frame(WarmUp *warm_up, const Graphics *graphics) {
    if (warm_up_is_over(warm_up)) return;
    int quads = graphics->world_quads;
    *warm_up = (WarmUp){warm_up->frames + 1, quads,
                        quads == warm_up->quads ? warm_up->frames_alike + 1 : 0};
}

bool warm_up_is_over(const WarmUp *warm_up) {
    return warm_up->frames_alike >= SETTLED_FRAMES || warm_up->frames >= MAX_FRAMES_TO_SETTLE;
}
