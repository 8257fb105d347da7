// How a block is cut into quads, so that the distance field runs only along its outline.
// place: the slot's left, then the y of the surface and of the world's floor.
// form.xy: the surface's y on the left and the right, below the frame for a gap. style.x: purple.
//
//     shoulder |    rim     | shoulder      A shoulder holds the corner and the grass beside it.
//              |   grass    |               Where a side is bare below that, a thin flank goes on,
//    flank |        earth       | flank     until the next block's earth joins this one's.
#include "cut.glsl"
#include "quad.glsl"
#include "original/ground.glsl"

struct Side {
    vec4 shoulder, flank; // x from, y from, x to, y to; the x run outwards
    float earth;          // the x to which earth is filled below the shoulder
};

// How far a side has bulged at some depth, in pixels.
float bulge(float top, float y) {
    float t = sqrt(clamp((y - top) / max(place.z - top, 1.0), 0.0, 1.0));
    return BULGE * frame.scale * t * (2.0 - t);
}

// Below this y a block is plain earth, and wider than its slot by FLAT_FROM or more.
float shoulder_bottom(float top) {
    float depth = max(GRASS_DEPTH * frame.scale, 0.19 * (place.z - top)) + 1.0;
    return on_stamps(vec2(top + depth)).y;
}

Side block_side(bool right) {
    float outwards = right ? 1.0 : -1.0, neighbour = right ? form.y : form.x;
    float slot = place.x + (right ? BLOCK_WIDTH * frame.scale : 0.0);
    float corner = slot - outwards * FLAT_FROM * frame.scale;
    float own = shoulder_bottom(place.y), other = shoulder_bottom(neighbour);
    bool bare = neighbour >= own, buried = other <= place.y;

    // Blocks overlap, the right one over the left. Its shoulder must cover the other's whole width.
    float joint = bare ? own : max(own, other);
    float covering = right || bare ? 0.0 : (BULGE - 2.0 * FLAT_FROM) * frame.scale + 1.0;
    float inner = round(corner - outwards * covering);
    float outer = corner + outwards * (bulge(place.y, joint) + 1.0);
    if (right && buried) outer = inner;

    float solid = min(bulge(place.y, own), 2.0 * FLAT_FROM * frame.scale) - 1.5;
    float earth = round(bare ? corner + outwards * solid : slot + outwards);
    float bottom = bare ? min(other, frame.clip.w) : joint;
    return Side(vec4(inner, floor(place.y), outer, joint),
                vec4(earth, joint, corner + outwards * (bulge(place.y, bottom) + 1.0), bottom), earth);
}

// The first row of pixels that the ground covers completely.
float rim_bottom() {
    return ceil(place.y);
}
