#include "original/rainbow.glsl"

out vec3 v_circle;
out vec3 v_color;

void main() {
    int disc = quad_number() % DISCS;
    vec2 sides = column_sides(), rows = edge_rows(disc);
    vec4 quad = style.x == 0.0 ? vec4(0.0) : vec4(sides.x, rows.x, sides.y, rows.y);
    v_circle = vec3(emit_rect(quad.xy, quad.zw) - rainbow_center(), disc_radius(disc));
    v_color = disc_color(disc);
}
