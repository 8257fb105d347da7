// A biting plant. p is from the middle of its head.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in bool purple;

const float HEAD_RADIUS = 9.0, MOUTH_RADIUS = 5.0, STEM_LENGTH = 150.0;

vec4 bounds() {
    return vec4(-50.0, -50.0, 50.0, STEM_LENGTH);
}

float sd_stem(vec2 p) {
    return max(abs(p.x) - 1.0, abs(p.y - STEM_LENGTH / 2.0) - STEM_LENGTH / 2.0);
}

float sdf(vec2 p) {
    return smooth_union(sd_circle(p, HEAD_RADIUS), sd_stem(p), 1.0 / pixels_per_unit);
}

vec4 paint(vec2 p) {
    float red = coverage(sd_circle(p, HEAD_RADIUS + 1.0)) * coverage(-min(sd_circle(p, MOUTH_RADIUS), sd_stem(p)));
    return vec4(mix(purple ? PURPLE_GRASS : GRASS, PLANT, red), 1.0);
}
