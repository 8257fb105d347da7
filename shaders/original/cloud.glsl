// A cloud of three puffs, a block apart, that hangs from the top of the strip.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in vec3 puffs; // 1 for each that is there, from the left

const float MIDDLE_RADIUS = 33.0, SIDE_RADIUS = 27.0;

vec4 bounds() {
    return vec4(-200.0, -100.0, 200.0, 150.0);
}

float sd_puff(vec2 p, int puff) {
    float radius = puffs[puff] == 0.0 ? -1e3 : puff == 1 ? MIDDLE_RADIUS : SIDE_RADIUS;
    return sd_circle(p - vec2((puff - 1) * BLOCK_WIDTH, 9.0), radius);
}

// Where two puffs meet, both cover part of a pixel. A blend one pixel wide allows for that.
float sdf(vec2 p) {
    float distance = sd_puff(p, 0);
    for (int puff = 1; puff < 3; puff++)
        distance = smooth_union(distance, sd_puff(p, puff), 1.0 / pixels_per_unit);
    return distance;
}

vec4 paint(vec2 p) {
    return vec4(CLOUD, 1.0);
}
