// Comes after an effect's own file. As in Shadertoy, the alpha that it gives is ignored.
out vec4 effect_output;

void main() {
    vec4 color = vec4(0.0);
    mainImage(color, gl_FragCoord.xy);
    effect_output = vec4(color.rgb, 1.0);
}
