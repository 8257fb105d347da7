// A stage's bare meadow, hazier towards the top. p is in pixels from the frame's top left.
#include "diorama/materials.glsl"
#include "engine/sdf.glsl"

in int stage;
in float border; // it lies above a line that falls to the right from this row

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return p.y - border - p.x / 2.0;
}

vec4 paint(vec2 p) {
    vec3 near = base_color(MATERIAL_MEADOW, stage), far = base_color(MATERIAL_HAZE, stage);
    return vec4(contrasted(mix(far, near, p.y / frame.size.y), MATERIAL_MEADOW), 1.0);
}
