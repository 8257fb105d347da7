// Places a shape's quad. The engine adds a main() that reads the instance and calls one of these.
#include "engine/quad.glsl"
#include "engine/sdf.glsl"

out vec2 v_place;

// One quad over the bounds, and half a pixel more for the soft edge. v_place is p.
void emit_whole(vec2 at, vec4 bounds) {
    vec4 rect = at.xyxy + bounds * pixels_per_unit + vec4(-0.5, -0.5, 0.5, 0.5);
    v_place = (emit_rect(rect) - at) / pixels_per_unit;
}

// One of the cutter's quads. v_place is `at`, in gl_FragCoord's terms.
void emit_cut(vec2 at, vec4 quad) {
    emit_rect(quad);
    v_place = vec2(at.x, target_size.y - at.y);
}

// A shape's own text may follow. These are only for fragments, so its bounds() does not use them.
#define fwidth(x) (x)
#define dFdx(x) (x)
#define dFdy(x) (x)
#define discard
#define gl_FragCoord vec4(0.0)
