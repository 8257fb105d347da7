// The hero, painted in layers from the outline inwards. Lengths are in radii of the eyeball.
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in vec2 radii;   // in world units, as it squashes and stretches
in vec2 gaze;    // from -1 to 1 each way
in float shut;   // how far its lids are down, from 0 to 1
in float wonder; // widens the pupil
in float chain;  // of bounces, from 0 to 1; gives it an aura
in float opacity;
in bool knocked_out;

const float IRIS_RADIUS = 0.6;
const float PUPIL_RADIUS = 0.31;
const float GAZE_REACH = 0.3;
const float OUTLINE = 0.1;
const float AURA = 0.5;
const vec3 LID = RGB(0xcdbdfa);

// With room to spare, for lashes or a hat.
vec4 bounds() {
    return vec4(-radii, radii) * (1.2 + AURA);
}

float inside(float distance) {
    return coverage(distance * min(radii.x, radii.y));
}

float sd_ball(vec2 p) {
    return sd_circle(p, 1.0);
}

float sdf(vec2 p) {
    return (sd_ball(p / radii) - AURA) * min(radii.x, radii.y);
}

vec3 iris(vec3 white, vec2 p) {
    float distance = sd_circle(p, IRIS_RADIUS);
    vec3 color = mix(IRIS * 0.72, mix(IRIS, CYAN, 0.55), clamp(0.45 + p.y, 0.0, 1.0));
    color = mix(IRIS * 0.5, color, inside(distance + 0.06));
    color = mix(color, INK * 0.6, inside(sd_circle(p, PUPIL_RADIUS * (1.0 + 0.4 * wonder))));
    float glints = min(sd_circle(p - vec2(-0.2, -0.22), 0.16), sd_circle(p - vec2(0.2, 0.2), 0.07));
    return mix(white, mix(color, vec3(1.0), inside(glints)), inside(distance));
}

vec3 crossed_out(vec3 white, vec2 p) {
    p = abs(p);
    return mix(white, INK, inside(sd_circle(p - min(p.x + p.y, 0.7) / 2.0, 0.11)));
}

// Both lids bow outwards while open, and meet in a smile.
vec3 lids(vec3 ball, vec2 p) {
    float bow = 1.0 - 0.45 * p.x * p.x;
    float upper = p.y - mix(-1.25, 0.3, shut) * bow, lower = mix(1.6, 0.3, shut) * bow - p.y;
    vec3 lid = LID * (0.96 - 0.1 * p.y);
    return mix(mix(ball, lid, inside(min(upper, lower))), INK, inside(abs(upper) - 0.05));
}

vec4 paint(vec2 p) {
    p /= radii;
    float distance = sd_ball(p);
    vec3 white = mix(vec3(1.0), LID, 0.6 * smoothstep(0.8, 1.35, length(p - vec2(-0.2, -0.3))));
    vec3 ball = knocked_out ? crossed_out(white, p) : lids(iris(white, p - GAZE_REACH * gaze), p);
    ball = mix(INK, ball, inside(distance + OUTLINE));

    // The aura is brighter than white, so it adds light as well as hiding what is behind it.
    float aura = 0.49 * chain * (1.0 - smoothstep(-0.1, AURA, distance));
    float alpha = mix(aura, 1.0, inside(distance));
    vec3 color = mix(mix(GOLD, CREAM, 0.5) / 0.7, ball, inside(distance) / max(alpha, 1e-4));
    return vec4(color, alpha * opacity);
}
