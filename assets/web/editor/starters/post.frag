// A post effect, as in Shadertoy. The scene is in iChannel0.
const float VIGNETTE = 0.60;
const vec3 SHADOW = vec3(0.16, 0.05, 0.30);

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    vec3 scene = texture(iChannel0, uv).rgb;
    float edge = smoothstep(0.25, 0.80, length(uv - 0.5));
    fragColor = vec4(mix(scene, SHADOW, VIGNETTE * edge), 1.0);
}
