// A small circle, magnified: a unit is one of its pixels.
#include "engine/sdf.glsl"

in bool smoothed;

const float RADIUS = 5.3, HALF_SIZE = 7.0;

vec4 bounds() {
    return vec4(-HALF_SIZE, -HALF_SIZE, HALF_SIZE, HALF_SIZE);
}

float sdf(vec2 p) {
    return sd_box(p, vec2(HALF_SIZE), 0.0);
}

vec4 paint(vec2 p) {
    float distance = sd_circle(floor(p) + 0.5, RADIUS);
    float covered = smoothed ? clamp(0.5 - distance, 0.0, 1.0) : step(distance, 0.0);
    vec3 color = mix(vec3(1.0), vec3(0.23, 0.18, 0.33), covered);
    float grid = coverage(min(fract(p.x), fract(p.y)) - 0.04);
    float edge = coverage(abs(sd_circle(p, RADIUS)) - 0.05);
    return vec4(mix(mix(color, vec3(0.7), grid), vec3(1.0, 0.3, 0.4), edge), 1.0);
}
