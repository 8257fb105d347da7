// The rainbow's share of one of the backdrop's columns, in four strips. It stops where the
// hills' fill begins, and their edges are drawn over its feet.
// form.y: how many bands are lit.
#include "side/backdrop.glsl"
#include "side/rainbow.glsl"

out vec4 v_arc; // from the centre in bands, bands lit, and opacity

void main() {
    vec2 center = vec2(RAINBOW_CENTER.x * frame.size.x, world_to_pixel(RAINBOW_CENTER.y));
    float band = BAND_WIDTH * frame.scale;
    float outer = RAINBOW_RADIUS * frame.scale + GLOW_WIDTH * band;
    float inner = outer - (5.0 + 2.0 * GLOW_WIDTH) * band;
    vec2 sides = place.x + (place.z - place.x) * (float(quad_number()) + vec2(0.0, 1.0)) / 4.0;
    vec2 across = sides - center.x;
    vec2 rows = round(center.y - vec2(arc_heights(outer, across).x, arc_heights(inner, across).y));

    vec2 at = emit_rect(vec2(sides.x, rows.x), vec2(sides.y, min(rows.y, min(hidden_from(SKY), place.y))));
    float height = (center.y - at.y) / outer;
    float opacity = (0.3 + 0.62 * height) * (1.0 - 0.8 * frame.contrast);
    v_arc = vec4((at - center) / band, form.y, opacity);
}
