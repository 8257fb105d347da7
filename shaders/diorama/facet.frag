#include "sdf.glsl"

in vec4 v_color;
in vec4 v_line;
out vec4 pixel;

void main() {
    vec2 from_core = vec2(max(abs(v_line.x) - v_line.z, 0.0), v_line.y);
    pixel = v_color * coverage(sd_circle(from_core, v_line.w));
}
