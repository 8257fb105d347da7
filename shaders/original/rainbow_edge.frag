// Both sides of the edge are known, so there is nothing to blend with.
#include "sdf.glsl"

in vec3 v_arc;
in vec3 v_outside;
in vec3 v_change;
out vec4 pixel;

void main() {
    pixel = vec4(v_outside + v_change * coverage(sd_arc(v_arc)), 1.0);
}
