// A cloud in the sky. It is about 2 sizes wide and 0.8 high, and stands on y = 0.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in vec2 size;
in vec3 puffs; // from 0 to 1; they make each cloud different
in float haze; // 1 would lose it in the sky

vec4 bounds() {
    return vec4(-4.0, -4.0, 4.0, 4.0) * size.xyxy;
}

float sdf(vec2 p) {
    p *= 1.0 / size;
    float left = sd_circle(p - vec2(-0.46, -0.16), 0.25 + 0.13 * puffs.x);
    float middle = sd_circle(p - vec2(0.16 * puffs.y - 0.06, -0.34), 0.38 + 0.08 * puffs.y);
    float right = sd_circle(p - vec2(0.52, -0.14), 0.22 + 0.14 * puffs.z);
    float base = sd_circle(vec2(max(abs(p.x) - 0.86, 0.0), p.y + 0.14), 0.15);
    return max(min(min(left, right), min(middle, base)), p.y - 0.01) * size.y;
}

vec4 paint(vec2 p) {
    vec3 under = mix(cloud_dim(), sky_middle(), haze), over = mix(cloud_lit(), sky_middle(), haze);
    return vec4(under + (under - over) * (1.25 / size.y) * p.y, 1.0);
}
