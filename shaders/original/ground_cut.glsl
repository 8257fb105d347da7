// How a block is cut into quads, so that the distance field runs only along its outline.
// place: the slot's left, then the y of the surface and of the world's floor.
// form.xy: the surface's y on the left and the right, below the frame for a gap. style.x: purple.
//
//     shoulder |    rim     | shoulder      A shoulder reaches down to where the next block's
//              |   grass    |               side joins this one. Beside a gap it is short, and a
//    flank |        earth       | flank     thin flank goes on from it.
#include "quad.glsl"
#include "original/ground.glsl"

const float OVERHANG = BULGE - FLAT_FROM;
const float SHOULDER_DEPTH = 13.0; // below this, a side is more than half its overhang out

struct Side {
    float inner, middle, outer; // x: where the shoulder ends, the flank ends, and the block ends
    float joint;                // y of the shoulder's bottom
    bool open;                  // beside a gap
};

Side block_side(bool right) {
    float direction = right ? 1.0 : -1.0, neighbour = right ? form.y : form.x;
    float edge = place.x + (right ? BLOCK_WIDTH * frame.scale : 0.0);
    float overhang = direction * (OVERHANG * frame.scale + 0.5);
    bool open = neighbour > place.z;
    float top = open ? place.y : max(place.y, neighbour);
    float depth = max(SHOULDER_DEPTH * frame.scale, 0.19 * (place.z - top)) + 1.0;
    return Side(round(edge - overhang), round(edge + (open ? overhang / 2.0 - direction : 0.0)),
                edge + overhang, ceil(top + depth), open);
}

// The first row of pixels that the ground covers completely.
float rim_bottom() {
    return ceil(place.y);
}
