#include "sdf.glsl"
#include "side/skyline.glsl"

in vec4 v_phases;
in vec4 v_heights;
in vec4 v_color;
out vec4 pixel;

// Height above the skyline overstates the distance on a slope, by about this much.
const float SLOPE_ALLOWANCE = 0.75;

void main() {
    float above = -v_phases.w - skyline_rise(v_phases.xyz, v_heights.xyz, v_heights.w);
    vec3 paint = mix(foam(v_color.rgb), v_color.rgb, coverage(above + v_color.a));
    pixel = vec4(paint, 1.0) * coverage(above * SLOPE_ALLOWANCE);
}
