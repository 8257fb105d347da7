// Two discs, as an instance costs more to set up than a quad: one in place and color, the other in
// form and style. The four numbers are its centre, its radius and 0. If the last is not 0, the disc
// is that part of a thing in the original view, with its variant in the colour's red.
#include "quad.glsl"
#include "original/parts.glsl"

out vec3 v_circle;
out vec4 v_color;

void main() {
    vec4 disc = quad_number() == 0 ? place : form, paint = quad_number() == 0 ? color : style / 255.0;
    Part part = Part(vec2(0.0), disc.zz, paint.rgb);
    if (disc.w > 0.0) part = scaled(original_part(int(disc.w), paint.r), frame.scale);

    // A part that is longer than it is wide is a bar: a circle that ignores the distance along it.
    float radius = min(part.half_size.x, part.half_size.y);
    vec2 across = step(part.half_size, vec2(radius));
    vec2 center = disc.xy + part.offset, reach = (part.half_size + 0.5) * sign(radius);
    v_circle = vec3((emit_rect(center - reach, center + reach) - center) * across, radius);
    v_color = premultiplied(vec4(part.paint, paint.a));
}
