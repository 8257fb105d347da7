#include "sdf.glsl"
#include "original/palette.glsl"

in vec3 v_arc;
out vec4 pixel;

void main() {
    pixel = vec4(CLOUD, 1.0) * coverage(sd_arc(v_arc));
}
