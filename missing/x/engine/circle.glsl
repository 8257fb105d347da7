// A circle in one colour.
#include "engine/sdf.glsl"

in float radius;
in vec4 color;

vec4 bounds() {
    return vec4(-radius, -radius, radius, radius);
}

float sdf(vec2 p) {
    return sd_circle(p, radius);
}

vec4 paint(vec2 p) {
    return color;
}
