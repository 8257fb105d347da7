// Signed distances: negative inside a shape, positive outside, and 0 on its edge.

// The share of a pixel that a shape covers, given its distance in pixels. This is all of the
// game's anti-aliasing.
float coverage(float distance) {
    return clamp(0.5 - distance, 0.0, 1.0);
}

float sd_circle(vec2 p, float radius) {
    return length(p) - radius;
}

// Near the edge of a large circle, the distance is (p.p - r r) / 2r, which needs no root. A vertex
// shader makes the three numbers, and a fragment shader finishes the sum.
vec3 arc_terms(vec2 p, float radius) {
    return vec3(p * inversesqrt(2.0 * radius), radius / 2.0);
}

float sd_arc(vec3 terms) {
    return dot(terms.xy, terms.xy) - terms.z;
}

// A box whose corners are rounded within its half size.
float sd_box(vec2 p, vec2 half_size, float radius) {
    vec2 beyond = abs(p) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// A union whose seam is filled in over the distance `blend`.
float smooth_union(float a, float b, float blend) {
    float near = max(blend - abs(a - b), 0.0);
    return min(a, b) - near * near * (0.25 / blend);
}

// Where `p` is on a shape that has turned clockwise. `turn` is the angle's cosine and sine.
vec2 unturned(vec2 p, vec2 turn) {
    return vec2(dot(p, turn), p.y * turn.x - p.x * turn.y);
}
