// The rainbow. It stands far away, so it does not scroll: p is as for the sky.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in float bands_lit; // from the outside; those of stages not yet reached are fainter

const vec2 RAINBOW_CENTER = vec2(0.6, 128.0); // x is a share of the frame's width
const float RAINBOW_RADIUS = 215.0;
const float BAND_WIDTH = 9.5;
const float GLOW_WIDTH = 1.1;      // in bands
const float SHARPNESS = 1.0 / 0.3; // of the line between two bands

vec4 bounds() {
    return EVERYWHERE;
}

// From 0 at the outer edge to 5 at the inner.
float band(vec2 p) {
    vec2 center = vec2(RAINBOW_CENTER.x * frame.size.x / frame.scale, RAINBOW_CENTER.y);
    return -sd_circle(p - center, RAINBOW_RADIUS) / BAND_WIDTH;
}

float bands_outside(vec2 p) {
    return abs(band(p) - 2.5) - 2.5;
}

float sdf(vec2 p) {
    return (bands_outside(p) - GLOW_WIDTH) * BAND_WIDTH;
}

float past(float b, float line) {
    return clamp(b * SHARPNESS + (0.5 - line * SHARPNESS), 0.0, 1.0);
}

vec4 paint(vec2 p) {
    float b = band(p), outside = bands_outside(p);
    vec3 color = RED + (YELLOW - RED) * past(b, 1.0) + (GREEN - YELLOW) * past(b, 2.0) +
                 (CYAN - GREEN) * past(b, 3.0) + (VIOLET - CYAN) * past(b, 4.0);
    float solid = (1.0 - past(outside, 0.0)) * (1.0 - 0.3 * past(b, bands_lit));
    float glow = clamp(1.0 - outside / GLOW_WIDTH, 0.0, 1.0);
    glow *= 0.22 * glow * (1.0 - solid);

    // The glow is brighter than white, so it adds light. The feet fade.
    float height = (RAINBOW_CENTER.y - p.y) / (RAINBOW_RADIUS + GLOW_WIDTH * BAND_WIDTH);
    float opacity = (0.3 + 0.62 * height) * (1.0 - 0.8 * frame.contrast);
    return vec4(color + 0.56 * glow / (solid + glow + 1e-4), (solid + glow) * opacity);
}
