// Takes the place of engine/shade.glsl, and draws a shape's distance field as contours: blue
// inside, orange outside, and white where it is 0.
#include "engine/sdf.glsl"

const float CONTOUR_SPACING = 10.0, CONTOUR_REACH = 130.0; // in pixels

vec4 shade(vec2 p) {
    float pixels = sdf(p) * pixels_per_unit;
    float line = clamp(1.2 - zigzag(pixels / CONTOUR_SPACING + 0.5) * CONTOUR_SPACING / 2.0, 0.0, 1.0);
    float near = clamp(2.0 - 2.0 * abs(pixels) / CONTOUR_REACH, 0.0, 1.0);
    vec3 hue = pixels < 0.0 ? vec3(0.3, 0.75, 1.0) : vec3(1.0, 0.6, 0.2);
    vec4 field = mix(vec4(0.15 * hue, 0.45), vec4(hue, 1.0), line * near) * max(near, pixels < 0.0 ? 0.5 : 0.0);
    return mix(field, vec4(1.0), clamp(1.6 - abs(pixels), 0.0, 1.0));
}

vec4 shape_bounds() {
    return EVERYWHERE;
}
