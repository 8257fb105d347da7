// One of a stage's three skylines: hills, treetops, water, cloud or mountains, as stages.glsl says.
// p is in world units; x repeats every SKYLINE_PERIOD.
#include "engine/sdf.glsl"
#include "stages.glsl"

in int stage, layer;

const float FADE_DEPTH = 100.0; // from the colour of the crest to that of the foot

Skyline skyline() {
    if (layer == HILLS_FAR) return far_skyline(stage);
    if (layer == HILLS_MIDDLE) return middle_skyline(stage);
    return near_skyline(stage);
}

vec4 bounds() {
    return EVERYWHERE;
}

float rise(float phase, vec3 profile) {
    float t = zigzag(phase);
    return t * (profile.x + t * (profile.y + t * profile.z));
}

// Height above the skyline overstates the distance on a slope, by about this much.
const float SLOPE_ALLOWANCE = 0.65;

float sdf(vec2 p) {
    Skyline line = skyline();
    vec3 phases = p.x * (1.0 / line.lengths) + vec3(0.37 * float(layer + 1), 0.0, 0.0);
    vec3 rises = vec3(rise(phases.x, line.large), rise(phases.y, line.large), rise(phases.z, line.small));
    return SLOPE_ALLOWANCE * (line.level - dot(line.heights, rises) - p.y);
}

vec4 paint(vec2 p) {
    Skyline line = skyline();
    float top = line.level - dot(line.heights, vec3(0.8));
    vec3 slope = (line.foot - line.crest) / FADE_DEPTH;
    return vec4(line.crest - slope * top + slope * p.y, 1.0);
}
