// The sky. p is in the original's pixels, from the strip's top left.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return -1e6;
}

vec4 paint(vec2 p) {
    return vec4(SKY, 1.0);
}
