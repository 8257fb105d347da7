// How a block is cut into quads, so that the distance field runs only where its outline shows.
// place: the slot's left, then the y of the surface and of the world's floor.
// form.xy: the surface's y on the left and the right, below the frame for a gap. style.x: purple.
//
//              |   rim   |                Each side is three pieces, and a plain fill lies
//     shoulder | tier 0  | shoulder       between each pair. Blocks overlap, the right one over
//      flank |   tier 1    | flank        the left, so a side ends where it goes behind its
//    flank |     tier 2      | flank      neighbour or where both are plain earth.
#include "quad.glsl"
#include "original/ground.glsl"

const int TIERS = 3;

float height_of(float top) {
    return max(place.z - top, 1.0);
}

// How far the side of a block with this top has bulged at some y, in pixels.
float bulge(float top, float y) {
    float t = sqrt(clamp((y - top) / height_of(top), 0.0, 1.0));
    return BULGE * frame.scale * t * (2.0 - t);
}

// The reverse: the first row at which it has bulged by so many units.
float bulged_from(float top, float units) {
    float t = 1.0 - sqrt(1.0 - units / BULGE);
    return ceil(top + t * t * height_of(top));
}

float grass_bottom(float top) {
    return round(top + GRASS_DEPTH * frame.scale);
}

// For ground_color.
float green_at(float y) {
    return 1.0 - (y - place.y) / (GRASS_DEPTH * frame.scale);
}

// From here down a block is plain earth, and reaches its neighbour's corner.
float shoulder_bottom(float top) {
    return max(grass_bottom(top), bulged_from(top, 2.0 * FLAT_FROM));
}

vec2 tier_rows(int tier) {
    float shoulder = shoulder_bottom(place.y), waist = round(mix(shoulder, place.z, 0.35));
    return tier == 0 ? vec2(floor(place.y), shoulder)
         : tier == 1 ? vec2(shoulder, max(waist, shoulder)) : vec2(max(waist, shoulder), frame.clip.w);
}

// The x of the level top's two ends.
vec2 corners() {
    return place.x + vec2(FLAT_FROM, BLOCK_WIDTH - FLAT_FROM) * frame.scale;
}

// The row from which the right side of one block is behind the next.
float hidden_from(float top, float next_top) {
    float own = shoulder_bottom(top);
    float met = max(bulged_from(top, FLAT_FROM), bulged_from(next_top, FLAT_FROM)) + 1.0;
    return next_top >= own ? ceil(next_top) : min(min(own, shoulder_bottom(next_top)), met);
}

// Where a tier's fill ends on each side.
vec2 fill_sides(int tier) {
    float solid = tier == 0 ? 0.0 : bulge(place.y, tier_rows(tier).x) - 0.5;

    // The last block's shoulder is drawn after this fill, so this one's must paint over all of it.
    float last_ends = hidden_from(form.x, place.y);
    float overlap = bulge(form.x, last_ends) + 1.0 - 2.0 * FLAT_FROM * frame.scale;
    if (tier > 0 || last_ends <= ceil(place.y)) overlap = 0.0;
    return round(corners() + vec2(max(overlap, 0.0) - solid, solid));
}
