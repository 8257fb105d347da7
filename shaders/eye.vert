// The eye. place: its centre and radii. form: where it looks (-1 to 1 each way), how far its lids
// are shut, and how wide its pupil is (0 to 1). color.a: opacity. style.x: 1 if it is knocked out.
// style.y: its chain of bounces, out of 255.
#include "quad.glsl"

out vec4 v_at; // from the centre in radii, pixels in a radius, and opacity
out vec4 v_face;
out vec2 v_state;

const float REACH = 1.5; // in radii, for the lashes and anything else that sticks out

void main() {
    vec2 at = emit_rect(place.xy - REACH * place.zw, place.xy + REACH * place.zw);
    v_at = vec4((at - place.xy) / place.zw, min(place.z, place.w), color.a);
    v_face = form;
    v_state = vec2(style.x, style.y / 255.0);
}
