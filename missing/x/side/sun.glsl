// The sun, or the moon, and its halo.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

const float SUN_RADIUS = 16.0, HALO_RADIUS = 38.0;

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return sd_circle(p, max(SUN_RADIUS + 1.0, HALO_RADIUS));
}

vec4 paint(vec2 p) {
    float halo = max(1.0 - length(p) / HALO_RADIUS, 0.0);
    float disc = clamp(0.5 - sd_circle(p, SUN_RADIUS) * min(pixels_per_unit, 1.0), 0.0, 1.0);
    return vec4(sunlight(), max(disc, 1.7 * halo * halo));
}
