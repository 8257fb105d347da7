// A rounded box, or a glyph of the font. They are one shape so that they can share a draw call.
#include "engine/sdf.glsl"

uniform sampler2D font; // distance fields, with 0.5 on a glyph's edge

in vec2 half_size;
in vec4 color;
in float radius, border, blur, angle; // of a box
in vec4 glyph;                        // its place in the font; empty for a box
in float spread, swell;               // how far a glyph's field reaches, and how it is thickened

bool is_glyph() {
    return glyph.z > glyph.x;
}

vec4 bounds() {
    return box_bounds(half_size, angle, is_glyph() ? min(swell + 0.5 - spread, -0.5) : max(blur - 1.0, 0.0) / 2.0);
}

float sd_ui_box(vec2 p) {
    float box = sd_box(unrotate(p, angle), half_size, min(radius, min(half_size.x, half_size.y)));
    return max(box, -box - (border > 0.0 ? border : 1e5)) / max(blur, 1.0);
}

// The field ends where it reaches 0, so small text must not show that far.
float sd_glyph(vec2 p) {
    vec2 step = (glyph.zw - glyph.xy) / max(2.0 * half_size, 1e-3);
    float field = texture(font, (glyph.xy + glyph.zw) / 2.0 + p * step).r;
    return max((0.5 - field) * (2.0 * spread) - swell, 0.5 - 6.0 * field);
}

float sdf(vec2 p) {
    return is_glyph() ? sd_glyph(p) : sd_ui_box(p);
}

vec4 paint(vec2 p) {
    return color;
}
