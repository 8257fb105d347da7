// Signed distances: negative inside a shape, positive outside, and 0 on its edge.

uniform float pixels_per_unit;

// Bounds for a shape that may be anywhere. The cutter finds where it really is.
const vec4 EVERYWHERE = vec4(-1e6, -1e6, 1e6, 1e6);

// The share of a pixel that a shape covers, given its distance. This is all of the anti-aliasing.
float coverage(float distance) {
    return clamp(0.5 - distance * pixels_per_unit, 0.0, 1.0);
}

float sd_circle(vec2 p, float radius) {
    return length(p) - radius;
}

// A box whose corners are rounded within its half size.
float sd_box(vec2 p, vec2 half_size, float radius) {
    vec2 beyond = abs(p) - (half_size - radius);
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// A union whose seam is filled in over the distance `blend`.
float smooth_union(float a, float b, float blend) {
    float near = max(blend - abs(a - b), 0.0);
    return min(a, b) - near * near * (0.25 / blend);
}

// Where `p` is on a shape that has turned clockwise by `angle` radians.
vec2 unrotate(vec2 p, float angle) {
    return mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * p;
}

// The bounds of a box, about its centre, that has turned.
vec4 box_bounds(vec2 half_size, float angle, float margin) {
    vec2 reach = abs(cos(angle)) * half_size + abs(sin(angle)) * half_size.yx + margin;
    return vec4(-reach, reach);
}

// A triangle wave and a rounded one, from 0 to 1, with a period of 1. Both are cheaper than a sine.
float zigzag(float x) {
    return abs(fract(x) * 2.0 - 1.0);
}

float wave(float x) {
    float t = zigzag(x);
    return t * t * (3.0 - 2.0 * t);
}
