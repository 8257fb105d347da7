// One of three ranges of hills. p is in world units; x repeats every SKYLINE_PERIOD.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in int layer;

// A skyline is three waves above a level. Their lengths divide SKYLINE_PERIOD.
struct Skyline {
    float level;
    vec3 heights, lengths;
    float bumps; // 1 turns the third wave into a row of round treetops
};

Skyline skyline() {
    if (layer == HILLS_FAR) return Skyline(62.0, vec3(44.0, 26.0, 7.0), vec3(400.0, 160.0, 60.0), 0.0);
    if (layer == HILLS_MIDDLE) return Skyline(92.0, vec3(30.0, 14.0, 0.0), vec3(300.0, 120.0, 48.0), 0.0);
    return Skyline(126.0, vec3(22.0, 10.0, 5.0), vec3(240.0, 100.0, 15.0), 1.0);
}

vec4 bounds() {
    return EVERYWHERE;
}

// Height above the skyline overstates the distance on a slope, by about this much.
const float SLOPE_ALLOWANCE = 0.75;

float sdf(vec2 p) {
    Skyline line = skyline();
    vec3 phases = p.x / line.lengths + vec3(0.37 * float(layer + 1), 0.0, 0.0);
    float t = zigzag(phases.z), third = mix(wave(phases.z), 1.0 - t * t, line.bumps);
    float rise = dot(line.heights, vec3(wave(phases.x), wave(phases.y), third));
    return SLOPE_ALLOWANCE * (line.level - rise - p.y);
}

// They fade into haze towards their feet.
vec4 paint(vec2 p) {
    vec3 color = layer == HILLS_FAR ? far_hills() : layer == HILLS_MIDDLE ? mid_hills() : near_hills();
    float haze = (p.y - (skyline().level - 60.0)) / (layer == HILLS_NEAR ? 400.0 : 240.0);
    return vec4(color + (sky_low() - color) * haze, 1.0);
}
