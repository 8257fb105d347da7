// Four quads: the grass, the earth under it, and the earth under each shoulder.
#include "original/ground_cut.glsl"

out vec4 v_color;

void main() {
    Side left = block_side(false), right = block_side(true);
    float grass_bottom = round(place.y + GRASS_DEPTH * frame.scale), bottom = frame.clip.w;
    vec4 quad = vec4(left.inner, rim_bottom(), right.inner, grass_bottom);
    if (quad_number() == 1) quad = vec4(left.inner, grass_bottom, right.inner, bottom);
    if (quad_number() == 2) quad = vec4(left.middle, left.joint, left.inner, bottom);
    if (quad_number() == 3) quad = vec4(right.inner, right.joint, right.middle, bottom);
    float depth = (emit_rect(quad.xy, quad.zw).y - place.y) / frame.scale;
    v_color = vec4(quad_number() == 0 ? ground_color(depth, style.x) : EARTH, 1.0);
}
