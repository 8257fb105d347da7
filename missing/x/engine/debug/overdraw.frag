// Every quad adds the same heat: dark blue for one layer, through violet and pink to white.
out vec4 frag_color;

void main() {
    frag_color = vec4(0.2, 0.09, 0.3, 0.0);
}
