// The body of a block, from under its turf down into the water.
#include "side/block.glsl"

in float top;   // the world's y at its surface
in float depth; // enough to end under the water

const float TUCK = 4.0; // how far it reaches behind the next block, so that no seam shows
const vec3 SHADE = vec3(0.85, 1.0, 0.6);

vec4 bounds() {
    return vec4(-3.0 * HALF_WIDTH, -50.0, 3.0 * HALF_WIDTH, depth + 50.0);
}

float sdf(vec2 p) {
    float right = min(p.x - HALF_WIDTH, max(p.x - HALF_WIDTH - TUCK, bare.y + TURF_DEPTH - p.y));
    float bottom = p.y - depth;
    return max(max(-p.x - HALF_WIDTH, right), max(TURF_DEPTH - 2.0 - p.y, bottom));
}

// Every other bed of earth is darker. Only the lines between them need the shader.
float dark_bed(float y) {
    return coverage((zigzag(y / 44.0 + 0.2) - 0.5) * 22.0);
}

vec4 paint(vec2 p) {
    vec3 color = earth();
    if (ground == GROUND_PURPLE) color = mix(earth(), PURPLE, 0.7) * 0.85;
    if (ground == GROUND_ROLLING) color = STONE * 0.78;
    float pattern = ground == GROUND_GRASS ? -0.06 * dark_bed(p.y + top) : stripes(p);
    float cliff = coverage(HALF_WIDTH - OUTLINE_WIDTH - abs(p.x)) * step(0.5, bare_depth(p)) *
                  step(p.y, bare_depth(p) + TURF_DEPTH);
    float shade = 0.0011 * max(p.y + (top - 70.0), -200.0);
    return vec4(mix(color * (1.0 + pattern) - shade * SHADE, outline_color(color), cliff), 1.0);
}
