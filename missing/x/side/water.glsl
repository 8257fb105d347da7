// The water, which the ground stands in. p is in world units; x repeats every SKYLINE_PERIOD.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "side/palette.glsl"

const float WATER_LEVEL = float(WORLD_FLOOR) - 3.0;
const float FOAM_DEPTH = 1.6;

vec4 bounds() {
    return EVERYWHERE;
}

// Two waves run against each other. Time wraps at a multiple of pi.
float sdf(vec2 p) {
    float flow = frame.time * frame.motion / radians(180.0);
    float rise = 1.8 * wave(p.x / 48.0 + flow) + 1.2 * wave(p.x / 30.0 - 1.5 * flow);
    return WATER_LEVEL + 1.5 - rise - p.y;
}

// It darkens with depth, under a line of foam.
vec4 paint(vec2 p) {
    float deepest = max((frame.size.y - frame.horizon) / frame.scale - WATER_LEVEL, 60.0);
    vec3 color = water() - water() * vec3(0.5, 0.4, 0.15) * ((p.y - WATER_LEVEL) / deepest);
    return vec4(mix(water() * 0.35 + 0.65, color, coverage(sdf(p) + FOAM_DEPTH)), 1.0);
}
