// Keep it this bare: a software rasteriser then fills whole rows at the speed of a memory copy.
in vec4 v_color;

out vec4 frag_color;

void main() {
    frag_color = v_color;
}
