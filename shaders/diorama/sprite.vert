// A picture from the atlas. place: left, top, right, bottom. form: its top left corner in the
// atlas, and the step for a pixel.
#include "quad.glsl"

out vec2 v_texel;

// A software rasteriser copies whole rows if its step, rounded down, is exactly one texel.
const vec2 NUDGE = vec2(1.0 + 0.5 / 65536.0, 1.0);

void main() {
    v_texel = form.xy + (emit_rect(place.xy, place.zw) - place.xy) * (form.zw * NUDGE);
}
