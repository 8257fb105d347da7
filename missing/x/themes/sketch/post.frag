// A picture book: washes of watercolour on rough paper, drawn over in ink and hatched in the shade.
// High contrast keeps the colours as dark as they are.
#include "color.glsl"
#include "frame.glsl"

const vec3 PAPER = RGB(0xfcf5e4), PEN = RGB(0x352a48), LUMA = vec3(0.3, 0.55, 0.15);

// The noise in iChannel1, eased from one texel to the next, from -0.5 to 0.5.
vec4 noise(vec2 p) {
    vec2 cell = floor(p), f = p - cell;
    return textureLod(iChannel1, (cell + f * f * (3.0 - 2.0 * f) + 0.5) / 256.0, 0.0) - 0.5;
}

vec3 scene(vec2 pixel) {
    return textureLod(iChannel0, pixel / iResolution.xy, 0.0).rgb;
}

// How sharply the colour changes within a reach of the pixel.
float edge(vec2 pixel, float reach) {
    vec3 rising = scene(pixel + reach) - scene(pixel - reach);
    vec3 falling = scene(pixel + vec2(reach, -reach)) - scene(pixel - vec2(reach, -reach));
    return sqrt(dot(rising, rising) + dot(falling, falling));
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    float nib = max(sqrt(iResolution.x * iResolution.y) / 900.0, 0.7); // the pen's width, in pixels
    float loose = 1.0 - frame.contrast;
    vec2 p = fragCoord / nib;
    vec4 blot = noise(p / 90.0), wobble = noise(p / 13.0), grain = noise(p / 2.2);

    // The wash strays from the lines. Its pigment pools in blots, in the grain, and where it ends.
    vec2 wet = fragCoord + nib * (2.6 * wobble.xy + 0.9 * grain.xy);
    vec3 wash = scene(wet);
    float rim = min(3.0 * edge(wet, 2.2 * nib), 1.0);
    float pigment = 0.88 + 0.5 * blot.x + 0.14 * wobble.z + 0.22 * grain.z + 0.3 * rim;
    vec3 color = pow(max(wash, 0.001), vec3(mix(1.0, pigment, loose)) * (1.0 + 0.25 * loose * blot.yzw));

    // It stops short of the paper's edge.
    vec2 inset = min(fragCoord, iResolution.xy - fragCoord) / nib;
    float painted = smoothstep(6.0, 9.0, min(inset.x, inset.y) + 9.0 * blot.y + 4.0 * wobble.w + 2.0 * grain.w);
    painted = max(painted, frame.contrast);

    float shade = 1.0 - smoothstep(0.3, 0.62, dot(wash, LUMA));
    float hatch = smoothstep(0.55, 1.0, sin((p.x - p.y) * 0.9 + 3.0 * wobble.x)) * shade * (0.2 + 0.3 * grain.x);

    // The pen keeps to the darker side of an edge, so that small bright things stay bright.
    vec3 darker = scene(wet + vec2(1.5, 0.0) * nib) + scene(wet + vec2(-0.75, 1.3) * nib) + scene(wet + vec2(-0.75, -1.3) * nib) - 3.0 * wash;
    float line = smoothstep(0.02, 0.24, dot(darker, LUMA) * (1.0 + wobble.x + 0.5 * grain.y));
    color = mix(color, PEN * min(color + 0.5, 1.0), max(0.8 * line, hatch) * loose);
    fragColor = vec4(mix(vec3(1.0), color, painted) * PAPER * (1.0 + 0.05 * (grain.w - grain.x)), 1.0);
}
