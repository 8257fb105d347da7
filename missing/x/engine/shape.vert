// Places a shape's quad. The engine adds a main() that reads the instance and calls one of these.
#include "engine/quad.glsl"
#include "engine/sdf.glsl"

out vec4 v_place;

// One quad over the bounds, and half a pixel more for the soft edge. v_place.xy is p.
void emit_whole(vec2 at, vec4 bounds) {
    vec4 rect = at.xyxy + bounds * pixels_per_unit + vec4(-0.5, -0.5, 0.5, 0.5);
    v_place = vec4((emit_rect(rect) - at) / pixels_per_unit, 0.0, 0.0);
}

// One of the cutter's quads.
void emit_cut(vec2 at, vec4 quad) {
    v_place = vec4((emit_rect(quad) - at) / pixels_per_unit, 0.0, 0.0);
}

// The same, for snapped_point(): v_place is the pixel, and then p at the frame's first pixel.
void emit_snapped(vec2 at, vec4 quad) {
    v_place = vec4(emit_rect(quad), (0.5 - at) / pixels_per_unit);
}

// A shape's own text may follow. These are only for fragments, so its bounds() does not use them.
#define fwidth(x) (x)
#define dFdx(x) (x)
#define dFdy(x) (x)
#define discard
#define gl_FragCoord vec4(0.0)
