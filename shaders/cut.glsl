// For cutting a large shape into columns, so that its distance field runs only along its edge.

// Rasterisers shade pixels in square stamps. Two quads that meet inside one both pay for it.
const float STAMP = 4.0;

vec2 nearest_stamp(vec2 x) {
    return floor(x / STAMP + 0.5) * STAMP;
}

// The least whole stamps that hold a span.
vec2 on_stamps(vec2 span) {
    return vec2(floor(span.x / STAMP), ceil(span.y / STAMP)) * STAMP;
}

// The most and the least that a circle's soft edge rises above its centre, over the pixels of a
// column. `sides` are measured from the centre.
vec2 arc_heights(float radius, vec2 sides) {
    vec2 radii = radius + vec2(0.5, -0.5), across = sides + vec2(0.5, -0.5);
    vec2 x = vec2(max(max(across.x, -across.y), 0.0), max(-across.x, across.y));
    return sqrt(max(radii * radii - x * x, 0.0));
}
