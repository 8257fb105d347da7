// All the bands in one pass. It paints the sky beside them too, and so needs no blending.
#include "sdf.glsl"
#include "original/palette.glsl"
#include "original/rainbow.glsl"

in vec3 v_arc;
out vec4 pixel;

// Each step adds the change of colour across one edge, as far as the pixel is inside that edge.
vec3 edge(float number, vec3 outside, vec3 inside) {
    float radius = RAINBOW_RADIUS / BAND_WIDTH - number;
    return (inside - outside) * coverage(sd_circle(v_arc.xy, radius) * v_arc.z);
}

void main() {
    vec3 paint = SKY + edge(0.0, SKY, RED) + edge(1.0, RED, YELLOW) + edge(2.0, YELLOW, GREEN) +
                 edge(3.0, GREEN, CYAN) + edge(4.0, CYAN, VIOLET) + edge(BANDS, VIOLET, SKY);
    pixel = vec4(paint, 1.0);
}
