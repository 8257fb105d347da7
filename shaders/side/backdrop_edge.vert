// Four quads in a column, one along each layer's skyline.
#include "side/backdrop.glsl"

out vec4 v_phases;  // of the three waves, then pixels below the layer's level
out vec4 v_heights; // in pixels, then the bumps
out vec4 v_color;   // then the depth of its foam, in pixels

void main() {
    int layer = quad_number() + 1;
    Skyline line = skyline(layer);
    vec2 span = skyline_span(layer, place.x, place.z);
    float hidden = layer == WATER ? frame.clip.w : min(hidden_from(layer), place.y);
    vec2 at = emit_rect(vec2(place.x, span.x), vec2(place.z, min(span.y, hidden)));
    v_phases = vec4(skyline_phases(layer, at.x), at.y - world_to_pixel(line.level));
    v_heights = vec4(line.heights * frame.scale, line.bumps);
    v_color = vec4(layer_color(layer, at.y), layer == WATER ? FOAM_DEPTH * frame.scale : -1e3);
}
