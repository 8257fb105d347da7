// Six quads in a column: the upper sky, the lower sky, and the body of each layer.
#include "side/backdrop.glsl"

out vec4 v_color;

void main() {
    int layer = max(quad_number() - 1, SKY);
    float middle = floor(world_to_pixel(-40.0) / STAMP) * STAMP, low = world_to_pixel(70.0);
    float top = quad_number() == 0 ? 0.0 : layer == SKY ? middle : skyline_span(layer, place.x, place.z).y;
    float bottom = quad_number() == 0 ? middle : hidden_from(layer);
    float y = emit_rect(vec2(place.x, top), vec2(place.z, bottom)).y;

    vec3 paint = layer_color(layer, y);
    if (quad_number() == 0) paint = mix(sky_top(), sky_middle(), y / max(middle, 1.0));
    if (quad_number() == 1) paint = mix(sky_middle(), sky_low(), (y - middle) / (low - middle));
    v_color = vec4(clamp(paint, 0.0, 1.0), 1.0);
}
