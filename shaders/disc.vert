// A circle, or a bar if it is longer than it is wide.
// With style.x 0, place holds its centre and half size, and color its colour. Otherwise it is a
// part of something in the original view, which stands at place.xy and moves by form.xy a tick.
#include "quad.glsl"
#include "original/parts.glsl"

out vec4 v_shape; // from the centre, then the half size of the straight core
out vec4 v_color;
out float v_radius;

void main() {
    int number = int(style.x);
    Part part = Part(vec2(0.0), place.zw, min(place.z, place.w), color.rgb);
    if (number > 0) part = scaled(original_part(number, form.xy, style.y), frame.scale);

    // Half a pixel of rounding makes a square corner's edges exact.
    v_radius = max(part.radius, 0.5);
    vec2 center = place.xy + part.offset, reach = part.half_size + 0.5;
    v_shape = vec4(emit_rect(center - reach, center + reach) - center, part.half_size - v_radius);
    v_color = premultiplied(vec4(part.paint, color.a));
}
