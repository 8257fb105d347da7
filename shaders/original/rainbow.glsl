// The rainbow is six discs, one inside another, of which the last is sky again. The stretch above
// one block is cut into style.x columns, with a quad for each disc in each column.
// place: left, unused, right, and the y of the block's surface.
#include "cut.glsl"
#include "quad.glsl"
#include "original/ground.glsl"

const vec2 RAINBOW_CENTER = vec2(400.0, 235.0); // in world units from the strip's top left
const float RAINBOW_RADIUS = 235.0;
const float BAND_WIDTH = 15.0;
const int DISCS = 6;

vec3 disc_color(int disc) {
    return disc == 0 ? RED : disc == 1 ? YELLOW : disc == 2 ? GREEN : disc == 3 ? CYAN
         : disc == 4 ? VIOLET : SKY;
}

vec2 rainbow_center() {
    return frame.clip.xy + RAINBOW_CENTER * frame.scale;
}

float disc_radius(int disc) {
    return (RAINBOW_RADIUS - BAND_WIDTH * float(disc)) * frame.scale;
}

vec2 column_sides() {
    vec2 shares = (float(quad_number() / DISCS) + vec2(0.0, 1.0)) / style.x;
    return nearest_stamp(place.xx * (1.0 - shares) + place.zz * shares);
}

// The y from which the block hides its whole slot, and the half stamp by which columns may pass it.
float hidden_from() {
    float out_by = (FLAT_FROM + (STAMP / 2.0 + 1.0) / frame.scale) / BULGE;
    float t = 1.0 - sqrt(max(1.0 - out_by, 0.0));
    return ceil(place.w + t * t * max(frame.clip.w - place.w, 0.0)) + 1.0;
}

// The rows between which a disc's edge crosses this column, as far as the ground.
vec2 edge_rows(int disc) {
    vec2 center = rainbow_center();
    vec2 heights = arc_heights(disc_radius(disc), column_sides() - center.x);
    return min(on_stamps(center.y - heights), hidden_from());
}
