// All that lies outside the strip, in a frame of another shape. p is in pixels from its centre.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in vec2 half_size;

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return min(half_size.x - abs(p.x), half_size.y - abs(p.y));
}

vec4 paint(vec2 p) {
    return vec4(INK, 1.0);
}
