// The stretch of rainbow above one block, cut into style.x columns that each hug the arc.
// place: left, unused, right, and the height from which the ground hides it.
#include "quad.glsl"
#include "original/rainbow.glsl"

out vec3 v_arc; // from the centre in bands, then pixels in a band

float arc_height(float radius, float x) {
    return sqrt(max(radius * radius - x * x, 0.0));
}

void main() {
    vec2 center = frame.clip.xy + RAINBOW_CENTER * frame.scale;
    float band = BAND_WIDTH * frame.scale;
    float outer = RAINBOW_RADIUS * frame.scale + 0.5, inner = outer - BANDS * band - 1.0;

    // Columns meet on multiples of four pixels, since rasterisers shade in blocks.
    vec2 shares = (float(quad_number()) + vec2(0.0, 1.0)) / style.x;
    vec2 sides = floor(mix(place.xx, place.zz, shares) / 4.0 + 0.5) * 4.0;
    vec2 across = sides - center.x;
    float nearest = max(max(across.x, -across.y), 0.0), furthest = max(-across.x, across.y);
    float top = center.y - arc_height(outer, nearest);
    float bottom = min(center.y - arc_height(inner, furthest), place.w);
    v_arc = vec3((emit_rect(vec2(sides.x, top), vec2(sides.y, bottom)) - center) / band, band);
}
