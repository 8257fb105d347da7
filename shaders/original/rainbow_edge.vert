#include "original/rainbow.glsl"

out vec3 v_circle;
out vec4 v_color;

void main() {
    int disc = quad_number() % DISCS;
    vec2 sides = column_sides(), rows = edge_rows(disc);
    vec2 at = emit_rect(vec2(sides.x, rows.x), vec2(sides.y, rows.y));
    v_circle = vec3(at - rainbow_center(), disc_radius(disc));
    v_color = vec4(disc_color(disc), 1.0);
}
