#include "original/cloud.glsl"

out vec3 v_puff; // from the centre, then the radius

void main() {
    Column column = puff_column();
    vec2 at = emit_rect(vec2(column.sides.x, column.filled_to), vec2(column.sides.y, column.bottom));
    v_puff = vec3(at - column.center, column.radius);
}
