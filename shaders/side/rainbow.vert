// The rainbow's share of one of the backdrop's columns. form.y: how many bands are lit.
#include "side/backdrop.glsl"
#include "side/rainbow.glsl"

out vec4 v_arc;      // from the centre in bands, bands lit, and opacity
out vec4 v_mountain; // the far skyline's phases, then world units below its level
out float v_scale;

void main() {
    vec2 center = vec2(RAINBOW_CENTER.x * frame.size.x, world_to_pixel(RAINBOW_CENTER.y));
    float band = BAND_WIDTH * frame.scale;
    float outer = RAINBOW_RADIUS * frame.scale + GLOW_WIDTH * band;
    float inner = outer - (5.0 + 2.0 * GLOW_WIDTH) * band;
    vec2 across = place.xz - center.x;
    float top = center.y - arc_heights(outer, across).x;
    float bottom = center.y - arc_heights(inner, across).y;
    bottom = min(bottom, skyline_span(FAR, place.x, place.z).y);

    vec2 at = emit_rect(vec2(place.x, top), vec2(place.z, bottom));
    float height = (center.y - at.y) / outer;
    float opacity = (0.3 + 0.62 * height) * (1.0 - 0.8 * frame.contrast);
    v_arc = vec4((at - center) / band, form.y, opacity);
    v_mountain = vec4(skyline_phases(FAR, at.x), (at.y - frame.horizon) / frame.scale - skyline(FAR).level);
    v_scale = frame.scale;
}
