#include "sdf.glsl"
#include "original/ground.glsl"

in vec2 v_at;
in vec3 v_block;
out vec4 pixel;

// Each side is a quadratic curve, which at time t is BULGE (2t - t^2) out and height t^2 down.
// Then sqrt(1 - out / BULGE) + sqrt(down / height) = 1, and without the roots that is a parabola.
float sd_block(vec2 p, float height) {
    float u = 1.0 - (abs(p.x) - (BLOCK_WIDTH / 2.0 - FLAT_FROM)) / BULGE;
    float v = min(p.y / height, 1.0);
    float spread = u - v;
    vec2 slope = vec2((spread - 1.0) / BULGE, (spread + 1.0) / height);
    float curve = (0.5 * spread * spread - u - v + 0.5) * inversesqrt(dot(slope, slope));
    return u + v > 1.0 ? max(-p.y, -u * BULGE) : curve;
}

void main() {
    float covered = coverage(sd_block(v_at, v_block.x) * v_block.y);
    pixel = vec4(ground_color(v_at.y, v_block.z), 1.0) * covered;
}
