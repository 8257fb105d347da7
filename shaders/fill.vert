// A rectangle in one colour. place: left, top, right, bottom.
#include "quad.glsl"

out vec4 v_color;

void main() {
    emit_rect(place.xy, place.zw);
    v_color = premultiplied(color);
}
