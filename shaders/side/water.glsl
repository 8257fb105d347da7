// The water or cloud that the ground stands in. p is in world units; x repeats every WAVE_PERIOD.
#include "engine/sdf.glsl"
#include "stages.glsl"

in float deepest; // where it is darkest, below its level

const float WATER_LEVEL = float(WORLD_FLOOR) - 3.0;
const float FOAM_DEPTH = 1.6;

vec4 bounds() {
    return vec4(-1e6, WATER_LEVEL - 100.0, 1e6, 1e6);
}

float sdf(vec2 p) {
    float t = zigzag(p.x / 40.0), u = zigzag(p.x * (3.0 / 80.0));
    float waves = 2.6 * wave(p.x / 40.0), billows = 9.0 - 8.0 * t * t - 3.0 * u * u;
    return WATER_LEVEL + 1.5 - mix(waves, billows, sea_of_cloud()) - p.y;
}

// It darkens with depth, under a line of foam.
vec4 paint(vec2 p) {
    vec3 surface = mix(water(), cloud_lit(), 0.9 * sea_of_cloud());
    vec3 deep = mix(water() * vec3(0.5, 0.6, 0.85), water(), sea_of_cloud());
    vec3 color = surface + (deep - surface) / deepest * (p.y - WATER_LEVEL);
    return vec4(mix(surface * 0.35 + 0.65, color, coverage(sdf(p) + FOAM_DEPTH)), 1.0);
}
