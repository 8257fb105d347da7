// The sun, the moon or a star, and its halo.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in float size; // 1 for the sun

const float SUN_RADIUS = 16.0, HALO_RADIUS = 28.0;

vec4 bounds() {
    return vec4(-1.0, -1.0, 1.0, 1.0) * size * max(SUN_RADIUS + 1.0, HALO_RADIUS);
}

float sdf(vec2 p) {
    return sd_circle(p, size * max(SUN_RADIUS + 1.0, HALO_RADIUS));
}

vec4 paint(vec2 p) {
    float halo = max(1.0 - length(p) / (size * HALO_RADIUS), 0.0);
    return vec4(sunlight(), max(coverage(sd_circle(p, size * SUN_RADIUS)), 2.6 * halo * halo));
}
