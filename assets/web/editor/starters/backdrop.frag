// The side view's sky, as in Shadertoy: y is upwards, and iTime is in seconds.
const vec3 HIGH = vec3(0.24, 0.20, 0.55);
const vec3 LOW = vec3(1.00, 0.62, 0.55);

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    float wave = 0.06 * sin(6.0 * uv.x + 0.5 * iTime);
    fragColor = vec4(mix(LOW, HIGH, smoothstep(0.3, 1.0, uv.y + wave)), 1.0);
}
