// A coin, about its centre.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

const float RADIUS = 5.0;

vec4 bounds() {
    return vec4(-RADIUS, -RADIUS, RADIUS, RADIUS);
}

float sdf(vec2 p) {
    return sd_circle(p, RADIUS);
}

vec4 paint(vec2 p) {
    return vec4(YELLOW, 1.0);
}
