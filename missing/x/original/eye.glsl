// The eye: three circles. p is from its centre.
#include "engine/sdf.glsl"
#include "original/palette.glsl"

in vec2 gaze; // how far the iris leads
in float opacity;

const float EYE_RADIUS = 11.0, IRIS_RADIUS = 8.0, PUPIL_RADIUS = 5.0;

vec4 bounds() {
    return vec4(min(vec2(-EYE_RADIUS), gaze - IRIS_RADIUS), max(vec2(EYE_RADIUS), gaze + IRIS_RADIUS));
}

float sdf(vec2 p) {
    return min(sd_circle(p, EYE_RADIUS), sd_circle(p - gaze, IRIS_RADIUS));
}

vec4 paint(vec2 p) {
    float white = coverage(sd_circle(p, EYE_RADIUS)) * coverage(-sd_circle(p - gaze, IRIS_RADIUS));
    return vec4(mix(mix(VIOLET, CLOUD, white), INK, coverage(sd_circle(p - gaze, PUPIL_RADIUS))), opacity);
}
