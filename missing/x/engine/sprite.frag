// Keep it to one look-up: a software rasteriser then blends whole rows at a time.
uniform sampler2D atlas;

in vec2 v_texel;

out vec4 frag_color;

void main() {
    frag_color = texture(atlas, v_texel);
}
