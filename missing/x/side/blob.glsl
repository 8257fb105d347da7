// The one piece that trees, coins, plants, flags and particles are put together from: a rounded
// box that can turn, taper and be cut in half. In world units.
#include "constants.glsl"
#include "engine/sdf.glsl"
#include "side/palette.glsl"

in vec2 half_size;
in float corner, angle;
in float taper; // 1 narrows the top to a point
in float cut;   // the share cut off the bottom
in float outline, blur, shading, opacity;
in int color;   // one of those below

vec3 base_color() {
    if (color == PAINT_CREAM) return CREAM;
    if (color == PAINT_GOLD) return GOLD;
    if (color == PAINT_GRASS) return grass();
    if (color == PAINT_LEAVES) return leaves();
    if (color == PAINT_BARK) return earth() * vec3(0.72, 0.62, 0.62) * dimmed();
    if (color == PAINT_PURPLE) return PURPLE;
    if (color == PAINT_PLANT) return PLANT;
    if (color == PAINT_FOAM) return mix(water(), CREAM, 0.6);
    if (color >= PAINT_BAND) return vec3[](RED, YELLOW, GREEN, CYAN, VIOLET)[min(color - PAINT_BAND, 4)];
    return INK;
}

float radius() {
    return min(corner, min(half_size.x, half_size.y));
}

float blur_pixels() {
    return max(blur * pixels_per_unit, 1.0);
}

vec4 bounds() {
    return box_bounds(half_size - radius(), angle, radius() + (blur_pixels() - 1.0) / 2.0 / pixels_per_unit);
}

float sd_blob(vec2 p) {
    p = unrotate(p, angle);
    float slope = taper * half_size.x / (2.0 * max(half_size.y, 1e-3));
    float box = sd_box(vec2(abs(p.x) + slope * (half_size.y - p.y), p.y), half_size, radius());
    return max(box, p.y - (cut > 0.0 ? half_size.y * (1.0 - 2.0 * cut) : 1e4));
}

float sdf(vec2 p) {
    return sd_blob(p) / blur_pixels();
}

// Light comes from above, however the blob is turned. The outline is the colour mixed with ink.
vec4 paint(vec2 p) {
    vec3 lit = base_color() - p.y * (shading / max(half_size.y, 0.3)) * vec3(0.9, 1.0, 0.6);
    float inset = outline > 0.0 ? outline * (1.0 + 0.5 * frame.contrast) : -1e3;
    vec3 color = mix(mix(base_color() * 0.6, INK, 0.65), lit, coverage(sd_blob(p) + inset));
    return vec4(clamp(color, 0.0, 1.0), opacity);
}
