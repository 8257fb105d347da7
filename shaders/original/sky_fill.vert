// The sky, for an instance of no columns. Then each band of the rainbow, from below its own edge
// to below the next.
#include "original/rainbow.glsl"

out vec4 v_color;

void main() {
    int disc = quad_number() % DISCS;
    vec2 sides = column_sides();
    vec4 quad = vec4(sides.x, edge_rows(disc).y, sides.y, edge_rows(min(disc + 1, DISCS - 1)).y);
    if (style.x == 0.0) quad = quad_number() == 0 ? frame.clip : vec4(0.0);
    emit_rect(quad.xy, quad.zw);
    v_color = vec4(style.x == 0.0 ? SKY : disc_color(disc), 1.0);
}
