// A rectangle of bare meadow, hazier towards the top. place: left, top, right, bottom.
// style.x: its stage.
#include "quad.glsl"
#include "diorama/materials.glsl"

out vec4 v_color;

void main() {
    vec2 pixel = emit_rect(place.xy, place.zw);
    int stage = int(style.x);
    vec3 near = base_color(MEADOW, stage), far = base_color(HAZE, stage);
    v_color = vec4(contrasted(mix(far, near, pixel.y / frame.size.y), MEADOW), 1.0);
}
