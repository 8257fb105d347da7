// Four quads: the grass, the earth under it, and the earth under each shoulder.
#include "original/ground_cut.glsl"

out vec4 v_color;

void main() {
    Side left = block_side(false), right = block_side(true);
    float grass_bottom = round(place.y + GRASS_DEPTH * frame.scale), bottom = frame.clip.w;
    vec4 quad = vec4(left.shoulder.x, rim_bottom(), right.shoulder.x, grass_bottom);
    if (quad_number() == 1) quad.yw = vec2(grass_bottom, bottom);
    if (quad_number() == 2) quad = vec4(left.earth, left.shoulder.w, left.shoulder.x, bottom);
    if (quad_number() == 3) quad = vec4(right.shoulder.x, right.shoulder.w, right.earth, bottom);
    float depth = (emit_rect(quad.xy, quad.zw).y - place.y) / frame.scale;
    v_color = vec4(quad_number() == 0 ? ground_color(depth, style.x) : EARTH, 1.0);
}
