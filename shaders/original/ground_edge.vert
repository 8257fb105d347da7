// Five quads: the rim, two shoulders and two flanks.
#include "original/ground_cut.glsl"

out vec2 v_at;    // in world units from the middle of the surface
out vec3 v_block; // its height, pixels in a unit, and 1 if it is purple

void main() {
    Side side = block_side(quad_number() % 2 == 0);
    vec4 quad = quad_number() < 2 ? side.shoulder : side.flank;
    if (quad_number() == 4) quad = vec4(block_side(false).shoulder.xy, side.shoulder.x, rim_bottom());
    vec2 at = emit_rect(vec2(min(quad.x, quad.z), quad.y), vec2(max(quad.x, quad.z), quad.w));
    v_at = (at - place.xy) / frame.scale - vec2(BLOCK_WIDTH / 2.0, 0.0);
    v_block = vec3(max((place.z - place.y) / frame.scale, 0.1), frame.scale, style.x);
}
