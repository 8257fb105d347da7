#include "sdf.glsl"

uniform sampler2D font;

in vec4 v_color;
in vec4 v_box;
in vec4 v_edge;
in vec4 v_glyph;
in vec2 v_turn;
out vec4 pixel;

void main() {
    float box = sd_box(unturned(v_box.xy, v_turn), v_box.zw, v_edge.x);
    box = max(box, -box - v_edge.y);

    // The field ends where it reaches 0, so small text must not show that far.
    float field = texture(font, v_glyph.xy).r;
    float glyph = max((0.5 - field) * v_glyph.z - v_glyph.w, 0.5 - 6.0 * field);
    pixel = v_color * coverage(v_edge.w > 0.5 ? glyph : box * v_edge.z);
}
