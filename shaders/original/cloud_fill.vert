#include "original/cloud.glsl"

out vec4 v_color;

void main() {
    Column column = puff_column();
    emit_rect(vec2(column.sides.x, 0.0), vec2(column.sides.y, column.rows.x));
    v_color = vec4(CLOUD, 1.0);
}
