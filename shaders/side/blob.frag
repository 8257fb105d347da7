#include "sdf.glsl"
#include "side/palette.glsl"

in vec4 v_at;
in vec4 v_box;
in vec4 v_edge;
in vec4 v_color;
out vec4 pixel;

void main() {
    vec2 p = unturned(v_at.xy, v_at.zw);
    vec2 tapered = vec2(abs(p.x) + v_box.w * (v_box.y - p.y), p.y);
    float distance = max(sd_box(tapered, v_box.xy, v_box.z), p.y - v_edge.x);

    // Light comes from above, however the blob is turned. The outline is the paint mixed with ink.
    vec3 paint = v_color.rgb - v_edge.w * v_at.y * vec3(0.9, 1.0, 0.6);
    paint = mix(mix(v_color.rgb * 0.6, INK, 0.65), paint, coverage(distance + v_edge.y));
    pixel = vec4(clamp(paint, 0.0, 1.0), 1.0) * v_color.a * coverage(distance * v_edge.z);
}
