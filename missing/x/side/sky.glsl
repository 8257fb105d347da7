// The sky. p is in world units, from the frame's left and the world's y of 0.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

const float MIDDLE = -40.0, LOW = 70.0;

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return -1e6;
}

vec4 paint(vec2 p) {
    float top = min(-frame.horizon / frame.scale, MIDDLE - 1.0);
    vec3 upper = mix(sky_top(), sky_middle(), (p.y - top) / (MIDDLE - top));
    vec3 lower = mix(sky_middle(), sky_low(), (p.y - MIDDLE) / (LOW - MIDDLE));
    return vec4(p.y < MIDDLE ? upper : lower, 1.0);
}
