// An eye of radius 1, as far as one of five steps.
#include "engine/sdf.glsl"

in int last_step;

const vec3 WHITE = vec3(1.0), INK = vec3(0.23, 0.18, 0.33);
const vec3 IRIS = vec3(0.45, 0.5, 0.95), LID = vec3(0.8, 0.74, 0.98);
const vec2 GAZE = vec2(0.2, 0.05);

vec4 bounds() {
    return vec4(-1.0, -1.0, 1.0, 1.0);
}

float sdf(vec2 p) {
    return sd_circle(p, 1.0);
}

vec4 paint(vec2 p) {
    vec3 color = WHITE;
    if (last_step >= 2) color = mix(color, IRIS, coverage(sd_circle(p - GAZE, 0.6)));
    if (last_step >= 3) {
        color = mix(color, INK, coverage(sd_circle(p - GAZE, 0.3)));
        color = mix(color, WHITE, coverage(sd_circle(p - GAZE + 0.2, 0.15)));
    }
    if (last_step >= 4) color = mix(color, LID, coverage(p.y + 0.45 - 0.25 * p.x * p.x));
    if (last_step >= 5) color = mix(INK, color, coverage(sdf(p) + 0.1));
    return vec4(color, 1.0);
}
