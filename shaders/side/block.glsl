// What a block's earth and turf share. p is in world units from the middle of its surface.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "side/own_palette.glsl"

in int ground; // GROUND_GRASS, GROUND_PURPLE or GROUND_ROLLING
in vec2 bare;  // how far down its left and right sides stand clear; turf only asks if at all

const float HALF_WIDTH = float(BLOCK_WIDTH) / 2.0;
const float TURF_DEPTH = 8.0;

const float OUTLINE_WIDTH = 1.1;

// Like all that can be touched, a block has a dark outline.
vec3 outline_color(vec3 color) {
    return mix(color * 0.55, INK, 0.45);
}

float bare_depth(vec2 p) {
    return p.x < 0.0 ? bare.x : bare.y;
}

// Purple ground has stripes and rolling ground has chevrons, so neither is told by colour alone.
float stripes(vec2 p) {
    float across = ground == GROUND_ROLLING ? abs(p.x) * 0.6 : p.x;
    return 0.16 * coverage((zigzag((across + p.y) / 12.5) - 0.42) * 4.5);
}
