// The rainbow: five bands about a centre below the strip. p is as for the sky.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

const vec2 CENTER = vec2(400.0, 235.0);
const float RADIUS = 235.0;
const float BAND_WIDTH = 15.0;

vec4 bounds() {
    return EVERYWHERE;
}

float from_outer_edge(vec2 p) {
    return sd_circle(p - CENTER, RADIUS);
}

float sdf(vec2 p) {
    return abs(from_outer_edge(p) + 2.5 * BAND_WIDTH) - 2.5 * BAND_WIDTH;
}

vec4 paint(vec2 p) {
    const vec3 BANDS[] = vec3[](RED, YELLOW, GREEN, CYAN, VIOLET);
    vec3 color = BANDS[0];
    for (int i = 1; i < BANDS.length(); i++)
        color += (BANDS[i] - BANDS[i - 1]) * coverage(from_outer_edge(p) + float(i) * BAND_WIDTH);
    return vec4(color, 1.0);
}
