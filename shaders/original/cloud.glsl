// One puff of cloud, cut into style.x columns on each side of its centre. The edge pass draws the
// end of each column, and the fill pass the rest.
// place.xy: where it hangs. style.y: 1 for a cloud's larger, middle puff.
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

// How far a puff reaches on one side before its edge goes inside a neighbour.
float puff_reach(float radius, bool right) {
    float other = original_part(PUFF, 1.0 - style.y).half_size.x * frame.scale;
    float apart = BLOCK_WIDTH * frame.scale;
    float crossing = (apart * apart + radius * radius - other * other) / (2.0 * apart);
    return mix(radius, clamp(crossing, 0.0, radius), right ? style.w : style.z);
}

// Columns count from the outside in.
Column puff_column(int number, bool right) {
    Part puff = scaled(original_part(PUFF, style.y), frame.scale);
    vec2 center = place.xy + puff.offset;
    float radius = puff.half_size.x, reach = puff_reach(radius, right);

    // They are narrow at the side, where the edge is steep.
    vec2 shares = (float(number) + vec2(0.0, 1.0)) / style.x;
    vec2 across = reach * (1.0 - shares * mix(vec2(1.0), shares, 0.75 * reach / radius));
    if (number == 0) across.x += STAMP / 2.0;
    vec2 sides = nearest_stamp(center.x + (right ? across.yx : -across));

    vec2 heights = arc_heights(radius, sides - center.x);
    vec2 rows = round(center.y + heights.yx);
    if (center.y - heights.y > frame.clip.y) rows.x = frame.clip.y; // its upper edge shows too
    return Column(center, radius, sides, rows);
}

bool on_right() {
    return (quad_number() & 1) == 1;
}
