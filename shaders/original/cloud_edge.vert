#include "original/cloud.glsl"

out vec3 v_circle;
out vec4 v_color;

void main() {
    Column column = puff_column();
    vec2 at = emit_rect(vec2(column.sides.x, column.rows.x), vec2(column.sides.y, column.rows.y));
    v_circle = vec3(at - column.center, column.radius);
    v_color = vec4(CLOUD, 1.0);
}
