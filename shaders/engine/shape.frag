// The engine adds a main() that calls shade().
#include "engine/sdf.glsl"

in vec2 v_place;

out vec4 frag_color;

// p is not interpolated across a cut quad, so it is the same to the last bit however the shape is cut.
vec2 cut_point() {
    return (gl_FragCoord.xy - v_place) * (vec2(1.0, -1.0) / pixels_per_unit);
}
