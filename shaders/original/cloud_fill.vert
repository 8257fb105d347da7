// Wide steps from each column to the centre, as a fill costs more by the row than by the pixel.
#include "original/cloud.glsl"

out vec4 v_color;

void main() {
    int number = quad_number() >> 1;
    Column column = puff_column(number, on_right());
    float top = number == 0 ? 0.0 : puff_column(number - 1, on_right()).rows.x;
    float middle = nearest_stamp(column.center).x;
    vec2 sides = on_right() ? vec2(middle, column.sides.y) : vec2(column.sides.x, middle);
    emit_rect(vec2(sides.x, top), vec2(sides.y, column.rows.x));
    v_color = vec4(CLOUD, 1.0);
}
