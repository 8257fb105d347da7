#include "sdf.glsl"
#include "original/palette.glsl"

in vec3 v_puff;
out vec4 pixel;

void main() {
    pixel = vec4(CLOUD, 1.0) * coverage(sd_circle(v_puff.xy, v_puff.z));
}
