// A block's shape and colour, in world units from the top left of its 50-unit slot.
#include "original/palette.glsl"

const float BLOCK_WIDTH = 50.0;
const float FLAT_FROM = 3.0; // the top is level from here to as far from the other side
const float BULGE = 9.0;     // and each side curves out by this much on its way down
const float GRASS_DEPTH = 9.0;

// `green` is 1 at the surface, and 0 where the grass ends.
vec3 ground_color(float green, float purple) {
    return EARTH + (GRASS - EARTH + (PURPLE_GRASS - GRASS) * purple) * clamp(green, 0.0, 1.0);
}
