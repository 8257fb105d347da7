// A picture from the atlas. place: left, top, right, bottom. form: its top left corner in the
// atlas, and the step for a pixel.
#include "quad.glsl"

out vec2 v_texel;

void main() {
    v_texel = form.xy + (emit_rect(place.xy, place.zw) - place.xy) * form.zw;
}
