#include "sdf.glsl"

in vec4 v_shape;
in vec4 v_color;
in float v_radius;
out vec4 pixel;

void main() {
    vec2 from_core = max(abs(v_shape.xy) - v_shape.zw, 0.0);
    pixel = v_color * coverage(sd_circle(from_core, v_radius));
}
