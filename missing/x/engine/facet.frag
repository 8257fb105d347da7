in vec4 v_color;
in vec4 v_line;

out vec4 frag_color;

void main() {
    float from_core = length(vec2(max(abs(v_line.x) - v_line.z, 0.0), v_line.y));
    frag_color = v_color * clamp(0.5 + v_line.w - from_core, 0.0, 1.0);
}
