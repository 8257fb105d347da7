// The hero, painted in layers from the outline inwards. Lengths are in radii of the eyeball.
#include "sdf.glsl"
#include "side/palette.glsl"

in vec4 v_at;
in vec4 v_face;
in vec2 v_state;
out vec4 pixel;

const float IRIS_RADIUS = 0.6;
const float PUPIL_RADIUS = 0.31;
const float GAZE_REACH = 0.3;
const float OUTLINE = 0.1;
const vec3 LID = RGB(0xcdbdfa);

float inside(float distance) {
    return coverage(distance * v_at.z);
}

vec3 iris(vec3 white, vec2 p) {
    float distance = sd_circle(p, IRIS_RADIUS);
    vec3 paint = mix(IRIS * 0.72, mix(IRIS, CYAN, 0.55), clamp(0.45 + p.y, 0.0, 1.0));
    paint = mix(IRIS * 0.5, paint, inside(distance + 0.06));
    paint = mix(paint, INK * 0.6, inside(sd_circle(p, PUPIL_RADIUS * (1.0 + 0.4 * v_face.w))));
    float glints = min(sd_circle(p - vec2(-0.2, -0.22), 0.16), sd_circle(p - vec2(0.2, 0.2), 0.07));
    return mix(white, mix(paint, vec3(1.0), inside(glints)), inside(distance));
}

vec3 knocked_out(vec3 white, vec2 p) {
    p = abs(p);
    return mix(white, INK, inside(sd_circle(p - min(p.x + p.y, 0.7) / 2.0, 0.11)));
}

// Both lids bow outwards while open, and meet in a smile.
vec3 lids(vec3 ball, vec2 p) {
    float open = 1.0 - v_face.z, bow = 1.0 - 0.45 * p.x * p.x;
    float upper = p.y - mix(0.3, -1.25, open) * bow, lower = mix(0.3, 1.6, open) * bow - p.y;
    vec3 lid = LID * (0.96 - 0.1 * p.y);
    return mix(mix(ball, lid, inside(min(upper, lower))), INK, inside(abs(upper) - 0.05));
}

void main() {
    vec2 p = v_at.xy;
    float distance = sd_circle(p, 1.0);
    vec3 white = mix(vec3(1.0), LID, 0.6 * smoothstep(0.8, 1.35, length(p - vec2(-0.2, -0.3))));
    vec3 paint = v_state.x > 0.5 ? knocked_out(white, p) : lids(iris(white, p - GAZE_REACH * v_face.xy), p);
    paint = mix(INK, paint, inside(distance + OUTLINE));

    float aura = v_state.y * 0.7 * (1.0 - smoothstep(-0.1, 0.5, distance));
    pixel = mix(vec4(mix(GOLD, CREAM, 0.5), 0.7) * aura, vec4(paint, 1.0), inside(distance)) * v_at.w;
}
