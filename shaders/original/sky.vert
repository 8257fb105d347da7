// The sky. place: left, top, right, bottom.
#include "quad.glsl"
#include "original/palette.glsl"

out vec4 v_color;

void main() {
    emit_rect(place.xy, place.zw);
    v_color = vec4(SKY, 1.0);
}
