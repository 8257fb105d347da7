// The insides of large shapes. Keep it this bare: a software rasteriser then fills whole rows at
// the speed of a memory copy.
in vec4 v_color;
out vec4 pixel;

void main() {
    pixel = v_color;
}
