// The rainbow. It stands far away, so it does not scroll: p is as for the sky.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in float size; // 1 at Rainbow's End; from far off it shrinks towards y = 0
in float opacity;

const vec2 RAINBOW_CENTER = vec2(0.6, 128.0); // x is a share of the frame's width
const float RAINBOW_RADIUS = 215.0;
const float BAND_WIDTH = 9.5;
const float SHARPNESS = 1.0 / 0.3; // of the line between two bands

vec4 bounds() {
    return EVERYWHERE;
}

// From 0 at the outer edge to 5 at the inner.
float band(vec2 p) {
    vec2 center = vec2(RAINBOW_CENTER.x * frame.size.x / frame.scale, RAINBOW_CENTER.y);
    p = (p - vec2(center.x, 0.0)) * (1.0 / size) + vec2(center.x, 0.0);
    return sd_circle(p - center, RAINBOW_RADIUS) * (-1.0 / BAND_WIDTH);
}

float sdf(vec2 p) {
    return (abs(band(p) - 2.5) - 2.5) * min(SHARPNESS / pixels_per_unit, BAND_WIDTH);
}

float past(float b, float line) {
    return clamp(b * SHARPNESS + (0.5 - line * SHARPNESS), 0.0, 1.0);
}

// It fades towards its feet.
vec4 paint(vec2 p) {
    float b = band(p);
    vec3 color = RED + (YELLOW - RED) * past(b, 1.0) + (GREEN - YELLOW) * past(b, 2.0) +
                 (CYAN - GREEN) * past(b, 3.0) + (VIOLET - CYAN) * past(b, 4.0);
    return vec4(color, (0.62 - 0.0035 * p.y) * (opacity * (1.0 - 0.8 * frame.contrast)));
}
