#include "engine/quad.glsl"

void emit() {
    emit_rect(vec4(0.0, 0.0, target_size));
}
