// A flower of radius 1.
#include "engine/sdf.glsl"

in float petals, angle;
in vec4 color;

vec4 bounds() {
    return vec4(-1.0, -1.0, 1.0, 1.0);
}

// Folds the plane into one wedge, so that one petal stands for them all.
float sdf(vec2 p) {
    float wedge = radians(360.0) / petals;
    p = unrotate(p, angle + wedge * round((atan(p.y, p.x) - angle) / wedge));
    return smooth_union(sd_circle(p - vec2(0.68, 0.0), 1.5 / petals), sd_circle(p, 0.4), 0.15);
}

vec4 paint(vec2 p) {
    return mix(color, vec4(1.0, 0.82, 0.25, 1.0), coverage(sd_circle(p, 0.25)));
}
