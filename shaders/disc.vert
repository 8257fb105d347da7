// A circle, or a bar if it is longer than it is wide.
// With style.x 0, place holds its centre and half size, and color its colour. Otherwise it is a
// part of something in the original view, which stands at place.xy and moves by form.xy a tick.
#include "quad.glsl"
#include "original/parts.glsl"

out vec3 v_circle;
out vec4 v_color;

void main() {
    int number = int(style.x);
    Part part = Part(vec2(0.0), place.zw, color.rgb);
    if (number > 0) part = scaled(original_part(number, form.xy, style.y), frame.scale);

    // A bar is a circle that ignores the distance along its length.
    float radius = min(part.half_size.x, part.half_size.y);
    vec2 across = step(part.half_size, vec2(radius));
    vec2 center = place.xy + part.offset, reach = part.half_size + 0.5;
    v_circle = vec3((emit_rect(center - reach, center + reach) - center) * across, radius);
    v_color = premultiplied(vec4(part.paint, color.a));
}
