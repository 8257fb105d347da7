// Places a shape's quad. The engine adds a main() that reads the instance and calls one of these.
// Each returns the varying from which the fragment shader gets p.
#include "engine/quad.glsl"
#include "engine/sdf.glsl"

// One quad over the bounds, and half a pixel more for the soft edge.
vec4 emit_whole(vec2 at, vec4 bounds) {
    vec4 rect = at.xyxy + bounds * pixels_per_unit + vec4(-0.5, -0.5, 0.5, 0.5);
    return vec4((emit_rect(rect) - at) / pixels_per_unit, 0.0, 0.0);
}

// Puts this vertex on its corner of one of the cutter's quads, and returns that pixel.
vec2 emit_packed(uvec2 quad) {
    uvec2 from = uvec2(quad[gl_VertexID & 1] & 65535u, quad[(gl_VertexID >> 1) & 1] >> 16);
    emit_point(vec2(from));
    return vec2(from);
}

vec4 emit_cut(vec2 at, uvec2 quad) {
    return vec4((emit_packed(quad) - at) / pixels_per_unit, 0.0, 0.0);
}

// The same, for snapped_point(): the pixel, and then p at the frame's first pixel.
vec4 emit_snapped(vec2 at, uvec2 quad) {
    return vec4(emit_packed(quad), (0.5 - at) / pixels_per_unit);
}

// A shape's own text may follow. These are only for fragments, so its bounds() does not use them.
#define fwidth(x) (x)
#define dFdx(x) (x)
#define dFdy(x) (x)
#define discard
#define gl_FragCoord vec4(0.0)
