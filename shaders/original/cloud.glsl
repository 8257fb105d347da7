// One puff of cloud, cut into style.x columns. The edge pass draws the end of each column, and
// the fill pass the rest. place.xy: where it hangs. style.y: 1 for a cloud's larger, middle puff.
#include "cut.glsl"
#include "quad.glsl"
#include "original/parts.glsl"

struct Column {
    vec2 center;
    float radius;
    vec2 sides;
    vec2 rows; // of the edge
};

Column puff_column() {
    Part puff = scaled(original_part(PUFF, vec2(0.0), style.y), frame.scale);
    vec2 center = place.xy + puff.offset;
    float radius = puff.radius;

    // Equal angles make the columns narrow where the edge is steep.
    vec2 angles = (float(quad_number()) + vec2(0.0, 1.0)) / style.x * radians(180.0);
    vec2 sides = floor((center.x - radius * cos(angles)) / STAMP + 0.5) * STAMP;
    vec2 whole = on_stamps(center.x + vec2(-radius, radius));
    if (quad_number() == 0) sides.x = whole.x;
    if (quad_number() == int(style.x) - 1) sides.y = whole.y;

    vec2 heights = arc_heights(radius, sides - center.x);
    vec2 rows = on_stamps(center.y + heights.yx);
    if (center.y - heights.y > frame.clip.y) rows.x = frame.clip.y; // its upper edge shows too
    return Column(center, radius, sides, rows);
}
