// Comes after a shape's file, and makes a pixel of its three functions.
#include "engine/sdf.glsl"

// With premultiplied alpha.
vec4 shade(vec2 p) {
    vec4 painted = paint(p);
    float distance = sdf(p);
    float opacity = clamp(painted.a, 0.0, 1.0);
    return vec4(painted.rgb * opacity, opacity) * coverage(distance);
}

// Left, top, right and bottom.
vec4 shape_bounds() {
    return bounds();
}
