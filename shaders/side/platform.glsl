// One block's width of a cloud that bears weight. Unlike the sky's clouds it has a level top and a
// dark rim. All rims are drawn before all bodies, so that neighbours become one cloud.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in bool rim;

const float RIM_WIDTH = 1.4;

vec4 bounds() {
    return vec4(-80.0, -50.0, 80.0, 70.0);
}

float sdf(vec2 p) {
    float middle = sd_circle(p - vec2(0.0, 10.0), 11.5);
    float sides = sd_circle(vec2(abs(p.x) - 17.0, p.y - 8.5), 9.0);
    float top = sd_circle(vec2(max(abs(p.x) - 24.0, 0.0), p.y - 6.5), 5.0);
    return min(min(middle, sides), top) - (rim ? RIM_WIDTH : 0.0);
}

vec4 paint(vec2 p) {
    vec3 color = rim ? mix(VIOLET * 0.6, INK, 0.65) : CREAM - 0.004;
    vec3 shade = rim ? vec3(0.0) : vec3(0.006, 0.0065, 0.003);
    return vec4(color - shade * (p.y + 2.0), 1.0);
}
