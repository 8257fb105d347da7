// Stars, the Milky Way, and an aurora that is brightest in the last stage.
#include "side/palette.glsl"

// The noise in iChannel1, eased from one texel to the next.
vec4 noise(vec2 p) {
    vec2 cell = floor(p), f = p - cell;
    return textureLod(iChannel1, (cell + f * f * (3.0 - 2.0 * f) + 0.5) / 256.0, 0.0);
}

// Each cell of a grid holds one star. Most are faint.
vec3 stars(vec2 p, float spacing) {
    vec2 cell = floor(p / spacing);
    vec4 own = texelFetch(iChannel1, ivec2(cell + spacing) & 255, 0);
    float pixels = length(p - (cell + 0.2 + 0.6 * own.xy) * spacing) * frame.scale;
    float size = own.z * own.z * own.z, radius = 0.7 + spacing * 0.022 * size * frame.scale;
    float twinkle = 0.8 + 0.2 * sin(iTime * (1.0 + 2.0 * own.w) + 40.0 * own.x);
    return mix(vec3(0.7, 0.8, 1.0), vec3(1.0, 0.9, 0.75), own.w) * clamp(radius - pixels + 0.3, 0.0, 1.0) * (0.12 + size) * twinkle;
}

// A curtain with a bright green hem, and rays that fade upwards into violet.
vec3 aurora(vec2 p) {
    float hem = 10.0 + 16.0 * sin(p.x * 0.011 + iTime * 0.13) + 7.0 * sin(p.x * 0.029 - iTime * 0.21);
    float rays = noise(vec2(p.x * 0.13 + p.y * 0.02, iTime * 0.3)).x, height = p.y - hem;
    float light = smoothstep(-9.0, 4.0, height) * max(1.0 - height / (60.0 + 45.0 * rays), 0.0);
    return mix(vec3(0.1, 0.9, 0.55), vec3(0.6, 0.3, 1.0), clamp(height / 55.0, 0.0, 1.0)) * light * light * (0.7 + 0.3 * rays);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = vec2(fragCoord.x, fragCoord.y - iResolution.y + frame.horizon) / frame.scale; // world units, y up
    vec3 sky = mix(mix(sky_low(), sky_middle(), smoothstep(-95.0, 30.0, p.y)), sky_top(), smoothstep(-20.0, 140.0, p.y));
    float band = max(1.0 - abs(p.y - 130.0 + 0.32 * p.x) / 60.0, 0.0), dust = noise(p * 0.045).y;
    float dark = smoothstep(-70.0, 20.0, p.y);
    sky += dark * (vec3(0.13, 0.11, 0.2) * band * band * (0.4 + dust) + stars(p, 29.0) + stars(p, 7.0) * (0.25 + band));
    sky += aurora(p) * (0.6 * in_stage(4.0) + 0.25 * in_stage(1.0) + 0.15 * in_stage(3.0));
    fragColor = vec4(sky, 1.0);
}
