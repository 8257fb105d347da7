// A rectangle with a linear gradient. The insides of large shapes are drawn with these.
#include "engine/quad.glsl"

in vec4 rect;
in vec3 color, across, down; // at the top left, and the change for a pixel each way
in float opacity;

out vec4 v_color;

void emit() {
    vec2 offset = emit_rect(rect) - rect.xy;
    v_color = vec4(clamp(color + across * offset.x + down * offset.y, 0.0, 1.0), opacity);
    gl_Position.z = 1.0; // the furthest, for when it clears a depth buffer
}
