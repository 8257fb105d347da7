#include "sdf.glsl"
#include "original/cloud.glsl"

out vec3 v_arc;

void main() {
    Column column = puff_column(quad_number() >> 1, on_right());
    vec2 at = emit_rect(vec2(column.sides.x, column.rows.x), vec2(column.sides.y, column.rows.y));
    v_arc = arc_terms(at - column.center, column.radius);
}
