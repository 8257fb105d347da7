// The palette, for a shape that belongs to one stage. It keeps that stage's colours while the sky
// changes, so it need not be cut again in every frame of the change.
#include "frame.glsl"

in int stage;

Frame own_frame() {
    Frame own = frame;
    own.stage = float(stage);
    return own;
}

#define frame own_frame()
#include "side/palette.glsl"
#undef frame
