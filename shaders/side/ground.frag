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

float inside(float distance) {
    return coverage(distance * v_sides.z);
}

// Purple ground has stripes and rolling ground has chevrons, so neither is told by colour alone.
float stripes() {
    float across = v_sides.w > 1.5 ? abs(v_at.x) * 0.6 : v_at.x;
    return inside((zigzag((across + v_at.y) / 12.5) - 0.42) * 4.5);
}

// Earth lies in wavy beds, with a pebble in some cells of a grid.
float beds_and_pebbles() {
    float bed = v_at.w + 7.0 * wave(v_at.z / 80.0);
    float dark = inside((zigzag(bed / 34.0) - 0.45) * 17.0);
    vec2 grid = vec2(v_at.z, v_at.w) / vec2(25.0, 17.0), cell = floor(grid);
    vec2 chance = fract(vec2(0.618, 0.755) * (cell.x * (cell.y + 3.3) + cell.y * cell.y * 0.71));
    vec2 from_pebble = (grid - cell - 0.25 - 0.5 * chance) * vec2(18.0, 17.0);
    float pebble = inside(sd_circle(from_pebble, 5.0 * fract(chance.x * 7.3 + chance.y) - 2.3));
    return 0.1 * pebble - 0.055 * dark;
}

void main() {
    float depth = v_at.y, bare = v_at.x < 0.0 ? v_sides.x : v_sides.y;
    bool grassy = v_sides.w < 0.5, side_shows = bare > 0.5;
    float beyond = side_shows ? abs(v_at.x) - BLOCK_WIDTH / 2.0 : -BLOCK_WIDTH;

    // The turf is a rounded cap with a scalloped hem. Blades grow from it and lean in the wind.
    float scallop = zigzag(v_at.z / 10.0);
    float hem = depth - TURF_DEPTH - 3.0 * (1.0 - scallop * scallop);
    float cap = sd_circle(max(vec2(beyond - OVERHANG, -depth) + CORNER, 0.0), CORNER);
    float tuft = BLADE_HEIGHT * clamp(2.4 * zigzag(v_at.z / 40.0) * zigzag(v_at.z / 25.0) - 0.35, 0.0, 1.0);
    float blade = 0.5 * (-depth - tuft * zigzag((v_at.z + v_turf.w * depth) / 3.2));
    if (grassy && beyond < -CORNER + OVERHANG) cap = min(cap, blade);
    float turf = inside(max(cap, hem));

    float pattern = grassy ? beds_and_pebbles() : 0.16 * stripes();
    float cliff = inside(-beyond - 4.0) * clamp((bare - depth) / TURF_DEPTH + 2.0, 0.0, 1.0);
    float shade = 0.14 * inside(hem - 3.0) + 0.09 * cliff + 0.0011 * (v_at.w - 70.0);
    vec3 body = v_body * (1.0 + pattern) - shade * vec3(0.85, 1.0, 0.6);
    vec3 top = v_turf.rgb * (1.04 - 0.018 * depth + (grassy ? 0.0 : pattern)) + 0.1 * inside(-cap - 2.2);
    vec3 paint = mix(body, top, inside(hem));
    float joined = step(bare + TURF_DEPTH, depth) / v_sides.z; // overlaps its neighbour by a pixel
    float covered = max(turf, inside(max(beyond - joined, 4.0 - depth)));

    // It stands in the water, with a line of foam.
    Skyline surface = skyline(WATER);
    vec3 ripples = vec3(v_ripples, 0.0);
    float under = v_at.w - surface.level + skyline_rise(ripples, surface.heights, 0.0);
    paint = mix(paint, foam(v_water), inside(-under));
    pixel = vec4(paint, 1.0) * covered * inside(under - FOAM_DEPTH);
}
