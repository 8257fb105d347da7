// One puff of cloud, cut into style.x columns. The edge pass draws the end of each column, and
// the fill pass the rest. place.xy: where it hangs. style.y: 1 for a cloud's larger, middle puff.
// style.zw: 1 if there is a puff one block to its left, and to its right.
#include "cut.glsl"
#include "quad.glsl"
#include "original/ground.glsl"
#include "original/parts.glsl"

struct Column {
    vec2 center;
    float radius;
    vec2 sides;
    vec2 rows; // of the edge
};

// How far to the left and right a puff reaches before its edge goes inside a neighbour.
vec2 puff_reach(float radius) {
    float other = original_part(PUFF, vec2(0.0), 1.0 - style.y).half_size.x * frame.scale;
    float apart = BLOCK_WIDTH * frame.scale;
    float crossing = (apart * apart + radius * radius - other * other) / (2.0 * apart);
    return mix(vec2(radius), vec2(clamp(crossing, 0.0, radius)), style.zw);
}

Column puff_column() {
    Part puff = scaled(original_part(PUFF, vec2(0.0), style.y), frame.scale);
    vec2 center = place.xy + puff.offset;
    float radius = puff.half_size.x;
    vec2 reach = puff_reach(radius) * vec2(-1.0, 1.0);

    // Easing makes the columns narrow at the sides, where the edge is steep.
    vec2 shares = (float(quad_number()) + vec2(0.0, 1.0)) / style.x;
    vec2 sides = nearest_stamp(center.x + mix(reach.xx, reach.yy, smoothstep(0.0, 1.0, shares)));
    vec2 whole = on_stamps(center.x + reach);
    if (quad_number() == 0) sides.x = whole.x;
    if (quad_number() == int(style.x) - 1) sides.y = whole.y;

    vec2 heights = arc_heights(radius, sides - center.x);
    vec2 rows = on_stamps(center.y + heights.yx);
    if (center.y - heights.y > frame.clip.y) rows.x = frame.clip.y; // its upper edge shows too
    return Column(center, radius, sides, rows);
}
