// The engine adds a main() that calls shade().
#include "engine/sdf.glsl"

out vec4 frag_color;

// Interpolation rounds differently in each quad, which would show where paint has a sharp step.
// The floor takes that out, so p is the same however the shape is cut.
vec2 snapped_point(vec4 place) {
    return floor(place.xy) * (1.0 / pixels_per_unit) + place.zw;
}
