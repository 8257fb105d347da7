#include "sdf.glsl"
#include "side/palette.glsl"
#include "side/rainbow.glsl"

in vec4 v_arc;
out vec4 pixel;

const float SHARPNESS = 1.0 / 0.3; // of the line between two bands

float past(float band, float line) {
    return clamp(band * SHARPNESS + (0.5 - line * SHARPNESS), 0.0, 1.0);
}

void main() {
    float band = -sd_circle(v_arc.xy, RAINBOW_RADIUS / BAND_WIDTH); // 0 to 5, inwards
    vec3 paint = RED + (YELLOW - RED) * past(band, 1.0) + (GREEN - YELLOW) * past(band, 2.0) +
                 (CYAN - GREEN) * past(band, 3.0) + (VIOLET - CYAN) * past(band, 4.0);

    // Bands of stages not yet reached are fainter. The glow adds light, and hides nothing.
    float outside = abs(band - 2.5) - 2.5;
    float solid = (1.0 - past(outside, 0.0)) * (1.0 - 0.3 * past(band, v_arc.z));
    float glow = clamp(1.0 - outside * (1.0 / GLOW_WIDTH), 0.0, 1.0);
    glow *= glow * (1.0 - solid) * v_arc.w;
    solid *= v_arc.w;
    pixel = vec4(paint * (solid + 0.2 * glow) + 0.14 * glow, solid + 0.22 * glow);
}
