// The outline of every quad, over the picture.
in vec2 v_corner;
out vec4 frag_color;

void main() {
    vec2 from_edge = min(v_corner, 1.0 - v_corner) / max(fwidth(v_corner), 1e-6);
    frag_color = vec4(0.7, 0.0, 0.45, 0.8) * step(min(from_edge.x, from_edge.y), 1.01);
}
