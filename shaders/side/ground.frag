#include "sdf.glsl"
#include "side/ground.glsl"
#include "side/skyline.glsl"

in vec4 v_at;
in vec4 v_sides;
in vec4 v_turf;
in vec3 v_body;
in vec3 v_water;
in vec2 v_ripples;
out vec4 pixel;

const float SCALLOP_DEPTH = 3.0, HEM_SHADOW = 3.0;
const vec3 SHADE = vec3(0.85, 1.0, 0.6);

bool is_grassy() {
    return v_sides.w < 0.5;
}

float inside(float distance) {
    return coverage(distance * v_sides.z);
}

// A compiler works out 1 / period once, but would leave x / period as a division.
float teeth(float x, float period) {
    return zigzag(x * (1.0 / period));
}

// Purple ground has stripes and rolling ground has chevrons, so neither is told by colour alone.
float stripes() {
    float across = v_sides.w > 1.5 ? abs(v_at.x) * 0.6 : v_at.x;
    return inside((teeth(across + v_at.y, 12.5) - 0.42) * 4.5);
}

// Earth lies in wavy beds, with a pebble in some cells of a grid.
float beds_and_pebbles() {
    float bed = v_at.w + 7.0 * wave(v_at.z * (1.0 / 80.0));
    float dark = inside((teeth(bed, 34.0) - 0.45) * 17.0);
    vec2 grid = v_at.zw * (1.0 / vec2(25.0, 17.0)), cell = floor(grid);
    vec2 chance = fract(vec2(0.618, 0.755) * (cell.x * (cell.y + 3.3) + cell.y * cell.y * 0.71));
    vec2 from_pebble = (grid - cell - 0.25 - 0.5 * chance) * vec2(18.0, 17.0);
    float pebble = inside(sd_circle(from_pebble, 5.0 * fract(chance.x * 7.3 + chance.y) - 2.3));
    return 0.1 * pebble - 0.055 * dark;
}

// The turf is a rounded cap with a scalloped hem. Blades grow from it and lean in the wind.
vec4 under_turf(vec4 body, float beyond, float pattern) {
    float depth = v_at.y, scallop = teeth(v_at.z, 10.0);
    float hem = depth - TURF_DEPTH - SCALLOP_DEPTH * (1.0 - scallop * scallop);
    float cap = sd_circle(max(vec2(beyond - OVERHANG, -depth) + CORNER, 0.0), CORNER);
    float tuft = BLADE_HEIGHT * clamp(2.4 * teeth(v_at.z, 40.0) * teeth(v_at.z, 25.0) - 0.35, 0.0, 1.0);
    float blade = 0.5 * (-depth - tuft * teeth(v_at.z + v_turf.w * depth, 3.2));
    if (is_grassy() && beyond < -CORNER + OVERHANG) cap = min(cap, blade);

    vec3 top = v_turf.rgb * (1.04 - 0.018 * depth + (is_grassy() ? 0.0 : pattern)) + 0.1 * inside(-cap - 2.2);
    vec3 shaded = body.rgb - 0.14 * inside(hem - HEM_SHADOW) * SHADE;
    return vec4(mix(shaded, top, inside(hem)), max(body.a, inside(max(cap, hem))));
}

// It stands in the water, with a line of foam.
vec4 in_water(vec4 paint) {
    Skyline surface = skyline(WATER);
    float under = v_at.w - surface.level + skyline_rise(vec3(v_ripples, 0.0), surface.heights, 0.0);
    return vec4(mix(paint.rgb, foam(v_water), inside(-under)), paint.a * inside(under - FOAM_DEPTH));
}

void main() {
    float depth = v_at.y, bare = v_at.x < 0.0 ? v_sides.x : v_sides.y, one_pixel = 1.0 / v_sides.z;
    float beyond = bare > 0.5 ? abs(v_at.x) - BLOCK_WIDTH / 2.0 : -BLOCK_WIDTH;
    float pattern = is_grassy() ? beds_and_pebbles() : 0.16 * stripes();
    float cliff = inside(-beyond - 4.0) * clamp((bare - depth) / TURF_DEPTH + 2.0, 0.0, 1.0);
    float shade = 0.09 * cliff + 0.0011 * (v_at.w - 70.0);
    float joined = step(bare + TURF_DEPTH, depth) * one_pixel; // overlaps its neighbour
    vec4 paint = vec4(v_body * (1.0 + pattern) - shade * SHADE, inside(max(beyond - joined, 4.0 - depth)));

    // Most of a block is neither, and a GPU then skips the work.
    if (depth < TURF_DEPTH + SCALLOP_DEPTH + HEM_SHADOW + one_pixel) paint = under_turf(paint, beyond, pattern);
    Skyline surface = skyline(WATER);
    if (v_at.w > surface.level - surface.heights.x - surface.heights.y - one_pixel) paint = in_water(paint);
    pixel = vec4(paint.rgb, 1.0) * paint.a;
}
