// Keep it to one look-up: a software rasteriser then blends whole rows at a time.
uniform sampler2D atlas;

in vec2 v_texel;
out vec4 pixel;

void main() {
    pixel = texture(atlas, v_texel);
}
