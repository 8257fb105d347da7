// The lower half of the picture becomes water that mirrors the upper half.
void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    float depth = max(0.5 - uv.y, 0.0);
    uv += vec2(0.06 * depth * sin(90.0 * sqrt(depth) - 3.0 * iTime), 2.0 * depth);
    fragColor = texture(iChannel0, uv) * (depth > 0.0 ? vec4(0.55, 0.7, 1.0, 1.0) : vec4(1.0));
}
