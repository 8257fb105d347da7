// A circle's distance field, with a contour every tenth of its radius.
#include "engine/sdf.glsl"

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return -1.0;
}

vec4 paint(vec2 p) {
    float distance = length(p) - 1.0;
    vec3 color = distance < 0.0 ? vec3(0.45, 0.7, 1.0) : vec3(1.0, 0.8, 0.5);
    color *= 1.0 - 0.15 * coverage(abs(fract(distance * 10.0 + 0.5) - 0.5) / 10.0 - 0.008);
    return vec4(mix(color, vec3(0.23, 0.18, 0.33), coverage(abs(distance) - 0.02)), 1.0);
}
