// One flat part of a landmark or a distant tree: a rounded box that can turn, taper and be cut.
// src/game/view/side/cutouts.c puts them together. In world units.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "side/own_palette.glsl"

in vec2 half_size;
in float corner, angle;
in float taper; // 1 narrows the top to a point
in float cut;   // the share cut off the bottom
in vec2 haze;   // how far it has faded into the distance, and how much more for each unit down
in int tint;

vec3 base_color() {
    if (tint == TINT_HILL) return mid_hills();
    if (tint == TINT_BUSH) return near_hills();
    if (tint == TINT_DARK) return mix(near_hills(), scenery(INK), 0.4);
    if (tint == TINT_WALL) return cloud_lit();
    if (tint == TINT_SHADE) return mix(cloud_lit(), mid_hills(), 0.5);
    if (tint == TINT_GLASS) return sky_middle();
    if (tint == TINT_REFLECTION) return mix(sky_low(), mid_hills(), 0.6);
    if (tint == TINT_LAMP) return mix(sunlight(), scenery(YELLOW), 0.5);
    if (tint == TINT_LEAVES) return mix(scenery(leaves()), mid_hills(), 0.25);
    return mix(scenery(RED), mid_hills(), 0.15);
}

vec4 bounds() {
    return box_bounds(half_size, angle, 0.0);
}

float sdf(vec2 p) {
    p = unrotate(p, angle);
    float slope = taper * half_size.x / (2.0 * half_size.y);
    float side = (abs(p.x) - slope * p.y + (slope * half_size.y - half_size.x)) * inversesqrt(1.0 + slope * slope);
    vec2 beyond = vec2(side, abs(p.y) - half_size.y) + corner;
    float box = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
    return max(box, p.y - half_size.y * (1.0 - 2.0 * cut));
}

vec4 paint(vec2 p) {
    vec3 to_haze = mix(far_hills(), sky_low(), 0.5) - base_color();
    return vec4(base_color() + to_haze * haze.x + to_haze * haze.y * p.y, 1.0);
}
