// Six quads. The top tier is two, its grass and its earth; then two for the same behind the next
// block's shoulder; then the other tiers.
#include "original/ground_cut.glsl"

out vec4 v_color;

void main() {
    int quad = quad_number(), tier = max(quad - 3, 0);
    vec2 sides = fill_sides(tier), rows = tier_rows(tier);
    rows.x = max(rows.x, ceil(place.y));
    if (quad == 2 || quad == 3) {
        float hidden = hidden_from(place.y, form.y);
        float reach = min(bulge(place.y, hidden), 2.0 * FLAT_FROM * frame.scale);
        sides = vec2(sides.y, ceil(corners().y + reach));
        rows = vec2(max(hidden, rows.x), max(rows.y, shoulder_bottom(form.y)));
    }
    bool grassy = quad == 0 || quad == 2;
    if (grassy)
        rows.y = grass_bottom(place.y);
    else
        rows.x = max(rows.x, grass_bottom(place.y));
    vec2 at = emit_rect(vec2(sides.x, rows.x), vec2(sides.y, rows.y));
    v_color = vec4(ground_color(grassy ? green_at(at.y) : 0.0, style.x), 1.0);
}
