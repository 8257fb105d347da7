#include "sdf.glsl"

in vec3 v_circle; // from the centre, then the radius
in vec4 v_color;
out vec4 pixel;

void main() {
    pixel = v_color * coverage(sd_circle(v_circle.xy, v_circle.z));
}
