#include "side/cloud.glsl"

in vec4 v_at;
in vec4 v_color;
in vec3 v_puffs;
out vec4 pixel;

float sun(vec2 p, float sharpness) {
    float halo = max(-sd_circle(p, 1.0), 0.0);
    return max(coverage(sd_circle(p, 0.42) * sharpness), 1.7 * halo * halo);
}

void main() {
    float covered = v_at.w > 0.5 ? min(sun(v_at.xy, v_at.z), 1.0) : coverage(sd_cloud(v_at.xy, v_puffs) * v_at.z);
    pixel = vec4(min(v_color.rgb, 1.0), 1.0) * v_color.a * covered;
}
