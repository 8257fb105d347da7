// One block. place: its left, the y of its surface, and the surface's y on the left and the right.
// form.x: the world's x at the frame's left. form.y: its own number, wrapped. style.x: its kind.
#include "side/backdrop.glsl"
#include "side/ground.glsl"

out vec4 v_at;    // from the middle of its surface, then in the world
out vec4 v_sides; // how far down each side is bare, pixels in a unit, and its kind
out vec4 v_turf;  // the colour, then the wind
out vec3 v_body;
out vec3 v_water;
out vec2 v_ripples;

void main() {
    vec2 bare = (place.zw - place.y) / frame.scale;
    vec2 margin = step(0.5, bare) * (OVERHANG * frame.scale + 1.0);
    vec2 from = vec2(floor(place.x + 0.5) - margin.x, place.y - BLADE_HEIGHT * frame.scale - 1.0);
    vec2 to = vec2(floor(place.x + BLOCK_WIDTH * frame.scale + 0.51) + margin.y,
                   world_to_pixel(skyline(WATER).level + FOAM_DEPTH));
    vec2 at = emit_rect(from, to);
    vec2 local = (at - place.xy) / frame.scale - vec2(BLOCK_WIDTH / 2.0, 0.0);
    v_at = vec4(local, local.x + form.y * BLOCK_WIDTH, (at.y - frame.horizon) / frame.scale);
    v_sides = vec4(bare, frame.scale, style.x);

    vec3 turf = grass(), body = earth();
    if (style.x == PURPLE_GROUND) turf = PURPLE, body = mix(earth(), PURPLE, 0.7) * 0.85;
    if (style.x == ROLLING_GROUND) turf = mix(STONE, CREAM, 0.5), body = STONE * 0.78;
    v_turf = vec4(turf, 0.35 * sin(2.0 * frame.time + 0.9 * form.y) * frame.motion);
    v_body = body;
    v_water = layer_color(WATER, at.y);
    v_ripples = skyline_phases(WATER, at.x).xy;
}
