// A quad where each disc's edge crosses each of the two columns.
#include "cut.glsl"
#include "sdf.glsl"
#include "original/rainbow.glsl"

out vec3 v_arc;
out vec3 v_outside;
out vec3 v_change; // from the colour outside to the one inside

void main() {
    int disc = quad_number() >> 1;
    vec2 sides = (quad_number() & 1) == 0 ? place.xy : place.yz;
    vec2 rows = min(round(form.y - arc_heights(disc_radius(disc), sides - form.x)), place.w);
    vec2 at = emit_rect(vec2(sides.x, rows.x), vec2(sides.y, rows.y));
    v_arc = arc_terms(at - form.xy, disc_radius(disc));
    v_outside = disc_color(disc - 1);
    v_change = disc_color(disc) - v_outside;
}
