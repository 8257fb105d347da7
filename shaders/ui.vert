// Text and boxes, in one batch. place: left, top, right, bottom.
// A box (style.x 0) has in form its corner radius, border, blur and angle.
// A glyph (style.x 1) has in form its corner in the atlas, pixels a texel, and the field's spread
// in texels; style.y swells it into an outline.
#include "quad.glsl"

uniform sampler2D font;

out vec4 v_color;
out vec4 v_box;   // from the centre, then the half size
out vec4 v_edge;  // corner radius, border, sharpness, and 1 for a glyph
out vec4 v_glyph; // place in the atlas, pixels in a unit of the field, and the swell
out vec2 v_turn;  // the cosine and sine of the angle

void main() {
    float is_glyph = style.x;
    vec4 box = form * (1.0 - is_glyph);
    vec2 center = (place.xy + place.zw) / 2.0, half_size = (place.zw - place.xy) / 2.0;
    float blur = max(box.z, 1.0);
    v_turn = vec2(cos(box.w), sin(box.w));
    vec2 reach = turned_reach(half_size, v_turn) + (1.0 - is_glyph) * blur / 2.0;
    float spread = form.z * form.w, swell = spread * style.y / 255.0;
    reach -= is_glyph * max(spread - swell - 1.0, 0.0); // the part of its field that is left empty
    vec2 offset = emit_rect(center - reach, center + reach) - center;

    v_color = premultiplied(color);
    v_box = vec4(offset, half_size);
    float radius = min(box.x, min(half_size.x, half_size.y));
    v_edge = vec4(radius, box.y > 0.0 ? box.y : 1e5, 1.0 / blur, is_glyph);
    vec2 texel = is_glyph * (form.xy + (offset + half_size) / max(form.z, 1e-3));
    v_glyph = vec4(texel / vec2(textureSize(font, 0)), 2.0 * spread, swell);
}
