// A cloud's shape, about 2 wide and 0.8 high, standing on y = 0.
#include "sdf.glsl"

const vec4 CLOUD_BOUNDS = vec4(-1.08, -0.86, 1.08, 0.05); // left, top, right, bottom

// `puffs` are three numbers from 0 to 1 that make each cloud different.
float sd_cloud(vec2 p, vec3 puffs) {
    float left = sd_circle(p - vec2(-0.46, -0.16), 0.25 + 0.13 * puffs.x);
    float middle = sd_circle(p - vec2(0.16 * puffs.y - 0.06, -0.34), 0.38 + 0.08 * puffs.y);
    float right = sd_circle(p - vec2(0.52, -0.14), 0.22 + 0.14 * puffs.z);
    float base = sd_circle(vec2(max(abs(p.x) - 0.86, 0.0), p.y + 0.14), 0.15);
    return max(smooth_union(min(min(left, right), middle), base, 0.07), p.y - 0.01);
}
