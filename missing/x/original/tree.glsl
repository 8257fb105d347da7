// A tree. p is from the middle of its block's surface.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in bool purple;

const vec2 CROWN = vec2(8.0, -15.0);
const float CROWN_RADIUS = 10.0;

vec4 bounds() {
    return vec4(-60.0, -100.0, 60.0, 20.0);
}

float sdf(vec2 p) {
    vec2 trunk = abs(p - vec2(CROWN.x, -7.0)) - vec2(2.0, 7.25);
    return smooth_union(sd_circle(p - CROWN, CROWN_RADIUS), max(trunk.x, trunk.y), 1.0 / pixels_per_unit);
}

vec4 paint(vec2 p) {
    return vec4(purple ? PURPLE_GRASS : GRASS, 1.0);
}
