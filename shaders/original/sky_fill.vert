// Each band of the rainbow, from below its own edge to below the next. The sky is left to the clear,
// whose colour is in `color`, unless that is not the sky's.
#include "original/rainbow.glsl"

out vec4 v_color;

void main() {
    int band = quad_number() % DISCS - 1;
    vec2 sides = column_sides();
    vec4 quad = vec4(sides.x, edge_rows(max(band, 0)).y, sides.y, edge_rows(band + 1).y);
    bool first = quad_number() == 0 && gl_InstanceID == 0;
    if (first && distance(color.rgb, SKY) > 0.002) quad = frame.clip;
    emit_rect(quad.xy, quad.zw);
    v_color = vec4(band < 0 ? SKY : disc_color(band), 1.0);
}
