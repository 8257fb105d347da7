// A cloud in the sky. It is about 2 sizes wide and 0.8 high, and stands on y = 0.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in float size;
in vec3 puffs; // from 0 to 1; they make each cloud different
in float opacity;

vec4 bounds() {
    return vec4(-4.0, -4.0, 4.0, 4.0) * size;
}

float sdf(vec2 p) {
    p /= size;
    float left = sd_circle(p - vec2(-0.46, -0.16), 0.25 + 0.13 * puffs.x);
    float middle = sd_circle(p - vec2(0.16 * puffs.y - 0.06, -0.34), 0.38 + 0.08 * puffs.y);
    float right = sd_circle(p - vec2(0.52, -0.14), 0.22 + 0.14 * puffs.z);
    float base = sd_circle(vec2(max(abs(p.x) - 0.86, 0.0), p.y + 0.14), 0.15);
    float distance = max(smooth_union(min(min(left, right), middle), base, 0.07), p.y - 0.01);
    return distance * min(size, 36.0 / pixels_per_unit); // a large cloud has a softer edge
}

vec4 paint(vec2 p) {
    vec3 color = mix(cloud_dim(), cloud_lit(), 0.15) - (cloud_lit() - cloud_dim()) * (1.3 / size) * p.y;
    return vec4(min(color, 1.0), opacity);
}
