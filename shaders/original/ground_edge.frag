#include "sdf.glsl"
#include "original/ground.glsl"

in vec4 v_side;
in vec2 v_color;
out vec4 pixel;

// Each side is a quadratic curve, which at time t is (1 - t)^2 in from its widest and t^2 down.
// Then sqrt(u) + sqrt(v) = 1, and without the roots that is a parabola. Past u = 1 the top is level.
float sd_side(float u, float v, vec2 per_pixel) {
    float spread = u - v;
    vec2 slope = (spread + vec2(-1.0, 1.0)) * per_pixel;
    return (0.5 * spread * spread - u - v + 0.5) * inversesqrt(dot(slope, slope));
}

void main() {
    float covered = coverage(sd_side(min(v_side.x, 1.0), v_side.y, v_side.zw));
    pixel = vec4(ground_color(v_color.x, v_color.y), 1.0) * covered;
}
