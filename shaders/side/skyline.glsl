// The outlines of the backdrop's four layers, in world units with y downwards.

const int SKY = 0, FAR = 1, MIDDLE = 2, NEAR = 3, WATER = 4;
const float WATER_LEVEL = 147.0;
const float FOAM_DEPTH = 1.6;

vec3 foam(vec3 water) {
    return water * 0.35 + 0.65;
}

// A triangle wave and a rounded one, from 0 to 1. Either is much cheaper than a sine.
float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

float wave(float x) {
    float t = zigzag(x);
    return t * t * (3.0 - 2.0 * t);
}

// A skyline is three waves about a level. Lengths divide 2400, so that it repeats seamlessly.
struct Skyline {
    float level;
    float parallax; // a multiple of 0.05
    vec3 heights;
    vec3 frequencies;
    float bumps; // 1 turns the third wave into a row of round treetops
};

Skyline skyline(int layer) {
    if (layer == FAR)
        return Skyline(62.0, 0.05, vec3(44.0, 26.0, 7.0), 1.0 / vec3(400.0, 160.0, 60.0), 0.0);
    if (layer == MIDDLE)
        return Skyline(92.0, 0.15, vec3(30.0, 14.0, 0.0), 1.0 / vec3(300.0, 120.0, 48.0), 0.0);
    if (layer == NEAR)
        return Skyline(126.0, 0.35, vec3(22.0, 10.0, 5.0), 1.0 / vec3(240.0, 100.0, 15.0), 1.0);
    return Skyline(WATER_LEVEL + 1.5, 1.0, vec3(1.8, 1.2, 0.0), 1.0 / vec3(48.0, 30.0, 30.0), 0.0);
}

// How far it stands above its level, given the three waves' phases.
float skyline_rise(vec3 phases, vec3 heights, float bumps) {
    float third = zigzag(phases.z);
    third = mix(third * third * (3.0 - 2.0 * third), 1.0 - third * third, bumps);
    return dot(heights, vec3(wave(phases.x), wave(phases.y), third));
}
