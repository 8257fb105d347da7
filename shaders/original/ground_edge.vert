// Seven quads: the left and right end of each tier, then the rim.
#include "original/ground_cut.glsl"

out vec4 v_side;  // inwards from the widest point and down, from 0 to 1; then each in one pixel
out vec2 v_color; // for ground_color

void main() {
    bool rim = quad_number() == 2 * TIERS, left = (quad_number() & 1) == 0;
    int tier = rim ? 0 : quad_number() >> 1;
    vec2 fill = fill_sides(tier), rows = tier_rows(tier);
    float joined = max(shoulder_bottom(place.y), grass_bottom(form.x));
    rows.y = min(rows.y, rim ? ceil(place.y) : left ? joined : hidden_from(place.y, form.y));
    vec2 outer = round(corners() + vec2(-1.0, 1.0) * (bulge(place.y, rows.y) + 0.5));
    vec2 sides = left ? vec2(outer.x, fill.x) : vec2(fill.y, outer.y);
    float next_begins = corners().x + BLOCK_WIDTH * frame.scale - bulge(form.y, rows.x);
    if (rim) sides = vec2(fill.x, min(fill.y, round(next_begins + 0.5)));
    vec2 at = emit_rect(vec2(sides.x, rows.x), vec2(sides.y, rows.y));

    vec2 per_pixel = 1.0 / vec2(BULGE * frame.scale, height_of(place.y));
    float beyond = rim ? 0.0 : left ? corners().x - at.x : at.x - corners().y;
    v_side = vec4(1.0 - beyond * per_pixel.x, (at.y - place.y) * per_pixel.y, per_pixel);
    v_color = vec2(green_at(at.y), style.x);
}
