// A block's cap: rounded where a side is bare, with a scalloped hem, and blades of grass.
#include "side/block.glsl"

in float x; // of its middle, wrapped; patterns run on from block to block

const float CORNER = 7.0;   // its radius
const float OVERHANG = 2.0; // beyond a bare side
const float BLADE_HEIGHT = 4.0, SCALLOP_DEPTH = 3.0;

vec4 bounds() {
    return vec4(-3.0 * HALF_WIDTH, -46.0 - BLADE_HEIGHT, 3.0 * HALF_WIDTH, 60.0);
}

// How far p is past a bare side.
float beyond_side(vec2 p) {
    return bare_depth(p) > 0.5 ? abs(p.x) - HALF_WIDTH - OVERHANG : -HALF_WIDTH;
}

float sd_cap(vec2 p) {
    float scallop = zigzag((p.x + x) / 10.0);
    float hem = p.y - TURF_DEPTH - SCALLOP_DEPTH * (1.0 - scallop * scallop);
    return max(sd_circle(max(vec2(beyond_side(p), -p.y) + CORNER, 0.0), CORNER), hem);
}

float sd_blades(vec2 p) {
    float along = p.x + x;
    float tuft = BLADE_HEIGHT * clamp(2.4 * zigzag(along / 40.0) * zigzag(along / 25.0) - 0.35, 0.0, 1.0);
    float blade = 0.5 * (-p.y - tuft * zigzag((along + 0.25 * p.y) * 0.3));
    return ground == GROUND_GRASS && beyond_side(p) < -CORNER ? max(blade, p.y - 1.0) : 1e3;
}

// Where it meets its neighbour's turf, the two overlap by a pixel.
float sdf(vec2 p) {
    float end = HALF_WIDTH + (bare_depth(p) > 0.5 ? OVERHANG + 1.0 : 0.5 / pixels_per_unit);
    return max(min(sd_cap(p), sd_blades(p)), abs(p.x) - end);
}

vec4 paint(vec2 p) {
    vec3 color = ground == GROUND_GRASS ? grass() : ground == GROUND_PURPLE ? PURPLE : mix(STONE, CREAM, 0.5);
    float pattern = ground == GROUND_GRASS ? 0.0 : stripes(p);
    vec3 lit = color * (1.12 - 0.026 * p.y + pattern);
    float outline = coverage(-sd_cap(p) - OUTLINE_WIDTH) * coverage(-p.y - 0.2);
    return vec4(mix(lit, outline_color(color), outline * (1.0 - frame.contrast)), 1.0);
}
