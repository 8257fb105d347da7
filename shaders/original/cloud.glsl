// One puff of a cloud, which hangs from the top of the strip.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in bool middle; // of its cloud's three

vec4 bounds() {
    return vec4(-100.0, -100.0, 100.0, 150.0);
}

float sdf(vec2 p) {
    return sd_circle(p - vec2(0.0, 9.0), middle ? 33.0 : 27.0);
}

vec4 paint(vec2 p) {
    return vec4(CLOUD, 1.0);
}
