// A picture from the atlas.
#include "engine/quad.glsl"

in vec4 rect;
in vec2 corner, texel_step; // its top left in the atlas, and the step for a pixel

out vec2 v_texel;

// A software rasteriser copies whole rows if its step, rounded down, is exactly one texel.
const vec2 NUDGE = vec2(1.0 + 0.5 / 65536.0, 1.0);

void emit() {
    v_texel = corner + (emit_rect(rect) - rect.xy) * (texel_step * NUDGE);
}
