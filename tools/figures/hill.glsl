// A hill with a cave in it.
#include "engine/sdf.glsl"

vec4 bounds() {
    return vec4(-1.0, -1.0, 1.0, 0.5);
}

float sdf(vec2 p) {
    float hill = 0.6 * (-0.15 - 0.5 * cos(2.6 * p.x) - 0.06 * sin(9.0 * p.x) - p.y);
    return max(max(hill, -sd_circle(p - vec2(0.2, 0.5), 0.35)), max(abs(p.x) - 1.0, p.y - 0.5));
}

vec4 paint(vec2 p) {
    return vec4(vec3(0.45, 0.75, 0.5) - 0.15 * p.y, 1.0);
}
