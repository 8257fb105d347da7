// The body of a block, from under its turf down into the water.
#include "side/block.glsl"

in float top; // the world's y at its surface

const float HEM_SHADOW = 3.0, CLIFF_SHADOW = 4.0;
const float TUCK = 4.0; // how far it reaches behind the next block, so that no seam shows
const vec3 SHADE = vec3(0.85, 1.0, 0.6);

vec4 bounds() {
    return vec4(-3.0 * HALF_WIDTH, -50.0, 3.0 * HALF_WIDTH, 400.0);
}

float sdf(vec2 p) {
    float right = min(p.x - HALF_WIDTH, max(p.x - HALF_WIDTH - TUCK, bare.y + TURF_DEPTH - p.y));
    float bottom = p.y + top - float(WORLD_FLOOR) - 3.0;
    return max(max(-p.x - HALF_WIDTH, right), max(4.0 - p.y, bottom));
}

// Earth lies in wavy beds, with a pebble in some cells of a grid.
float beds_and_pebbles(vec2 world) {
    float bed = world.y + 7.0 * wave(world.x / 80.0);
    float dark = coverage((zigzag(bed / 34.0) - 0.45) * 17.0);
    vec2 grid = world / vec2(25.0, 17.0), cell = floor(grid);
    vec2 chance = fract(vec2(0.618, 0.755) * (cell.x * (cell.y + 3.3) + cell.y * cell.y * 0.71));
    vec2 from_pebble = (fract(grid) - 0.25 - 0.5 * chance) * vec2(18.0, 17.0);
    float pebble = coverage(sd_circle(from_pebble, 5.0 * fract(chance.x * 7.3 + chance.y) - 2.3));
    return 0.1 * pebble - 0.055 * dark;
}

vec4 paint(vec2 p) {
    vec3 color = earth();
    if (ground == GROUND_PURPLE) color = mix(earth(), PURPLE, 0.7) * 0.85;
    if (ground == GROUND_ROLLING) color = STONE * 0.78;
    float pattern = ground == GROUND_GRASS ? beds_and_pebbles(p + vec2(x, top)) : stripes(p);
    float cliff = coverage(HALF_WIDTH - CLIFF_SHADOW - abs(p.x)) * step(0.5, bare_depth(p)) *
                  clamp((bare_depth(p) - p.y) / TURF_DEPTH + 2.0, 0.0, 1.0);
    float shade = 0.09 * cliff + 0.14 * coverage(below_hem(p) - HEM_SHADOW) + 0.0011 * (p.y + (top - 70.0));
    return vec4(color * (1.0 + pattern) - shade * SHADE, 1.0);
}
