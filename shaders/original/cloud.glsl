// One puff of cloud, cut into style.x columns. The edge pass draws the end of each column, and
// the fill pass the rest. place.xy: where it hangs. style.y: 1 for a cloud's larger, middle puff.
#include "quad.glsl"
#include "original/palette.glsl"

const float PUFF_Y = 9.0;
const float SMALL_PUFF = 27.0, LARGE_PUFF = 33.0;

struct Column {
    vec2 center;
    float radius;
    vec2 sides;
    float filled_to, bottom;
};

Column puff_column() {
    vec2 center = place.xy + vec2(0.0, PUFF_Y * frame.scale);
    float radius = mix(SMALL_PUFF, LARGE_PUFF, style.y) * frame.scale;
    float outer = radius + 0.5, inner = radius - 0.5;

    // Equal angles make the columns narrow where the edge is steep.
    vec2 angles = (float(quad_number()) + vec2(0.0, 1.0)) / style.x * radians(180.0);
    vec2 sides = floor((center.x - outer * cos(angles)) / 4.0 + vec2(0.5)) * 4.0;
    if (quad_number() == 0) sides.x = center.x - outer;
    if (quad_number() == int(style.x) - 1) sides.y = center.x + outer;

    vec2 across = sides - center.x;
    float nearest = max(max(across.x, -across.y), 0.0), furthest = max(-across.x, across.y);
    float solid = sqrt(max(inner * inner - furthest * furthest, 0.0));
    float filled_to = center.y - solid <= frame.clip.y ? center.y + solid : frame.clip.y;
    float bottom = center.y + sqrt(max(outer * outer - nearest * nearest, 0.0));
    return Column(center, radius, sides, floor(filled_to / 4.0) * 4.0, bottom);
}
