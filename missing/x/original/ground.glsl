// A block. p is from the middle of its surface.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in float height; // down to the world's floor
in bool purple;

const float FLAT_FROM = 3.0; // the top is level from this far inside the block's slot
const float BULGE = 9.0;     // and each side curves out by this much on its way down
const float GRASS_DEPTH = 9.0;

vec4 bounds() {
    return vec4(-100.0, -50.0, 100.0, height + 10.0);
}

// Each side is a quadratic curve, which at time t is u = (1 - t)^2 in from its widest and v = t^2
// down. Then sqrt(u) + sqrt(v) = 1, and without the roots that is a parabola. Dividing by its slope
// makes a distance of it. Past u = 1 the top is level.
float sdf(vec2 p) {
    float beyond = max(abs(p.x) - (float(BLOCK_WIDTH) / 2.0 - FLAT_FROM), 0.0);
    float u = 1.0 - beyond / BULGE, v = p.y / height, spread = u - v;
    vec2 slope = (spread + vec2(-1.0, 1.0)) / vec2(BULGE, height);
    float curve = (0.5 * (spread * spread) - u - v + 0.5) / length(slope);
    return max(max(curve, -p.y), p.y - height - 4.0);
}

vec4 paint(vec2 p) {
    return vec4(mix(purple ? PURPLE_GRASS : GRASS, EARTH, clamp(p.y / GRASS_DEPTH, 0.0, 1.0)), 1.0);
}
