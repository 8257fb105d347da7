// An arcade monitor: curved glass, scan lines that swell where the beam is bright, phosphor stripes
// and a soft glow. High contrast leaves out the glow and most of the dark corners.
#include "frame.glsl"

const float CURVE = 0.035; // how far the glass bulges
const float LINES = 240.0; // about how many; each is a whole number of pixels, so none shimmers

// Light adds up as the square of a stored colour, near enough.
vec3 light_at(vec2 pixel) {
    vec3 color = textureLod(iChannel0, pixel / iResolution.xy, 0.0).rgb;
    return color * color;
}

// The three guns are a little out of line.
vec3 beam(vec2 pixel, float pitch) {
    vec2 slip = vec2(0.3 * pitch, 0.0);
    return light_at(pixel - slip) * vec3(0.8, 0.5, 0.2) + light_at(pixel + slip) * vec3(0.2, 0.5, 0.8);
}

vec3 glow(vec2 pixel, float pitch) {
    vec2 a = vec2(2.2, 0.9) * pitch, b = vec2(-a.y, a.x);
    return (light_at(pixel + a) + light_at(pixel - a) + light_at(pixel + b) + light_at(pixel - b)) / 4.0;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 flat_uv = 2.0 * fragCoord / iResolution.xy - 1.0; // from -1 to 1
    vec2 uv = flat_uv * (1.0 + CURVE * flat_uv.yx * flat_uv.yx) * 1.01;
    vec2 pixel = (0.5 + 0.5 * uv) * iResolution.xy;
    float pitch = max(floor(iResolution.y / LINES + 0.5), 2.0), calm = 1.0 - frame.contrast;

    vec3 light = beam(pixel, pitch);
    light = max(mix(vec3(dot(light, vec3(0.3, 0.55, 0.15))), light, 1.25), 0.0);
    light *= 0.55 + 0.5 * light;
    float gap = 0.5 + 0.5 * cos(6.2832 * (floor(fragCoord.y) / pitch));
    light *= 1.12 - gap * mix(vec3(0.8), vec3(0.42), min(light, 1.0));
    light *= mix(vec3(0.9), vec3(1.16), vec3(equal(ivec3(fragCoord.x) % 3, ivec3(0, 1, 2))));
    light += calm * (0.13 * glow(pixel, pitch) + vec3(0.002, 0.003, 0.006));

    // A faint band drifts down the screen, and the corners fall away.
    light *= 1.0 + 0.035 * frame.motion * sin(2.5 * uv.y + 0.9 * iTime);
    vec2 corner = uv * uv;
    light *= 1.0 - (0.15 + 0.45 * calm) * (0.5 * dot(corner, corner) + 0.15 * (corner.x + corner.y));

    // The glass ends in a dark bezel with round corners, and catches a little light at the top left.
    float radius = 0.05 * min(iResolution.x, iResolution.y);
    float outside = length(max((abs(uv) - 1.0) * iResolution.xy / 2.0 + radius, 0.0)) - radius;
    light += calm * 0.03 * (1.0 - smoothstep(0.0, 1.0, length(uv - vec2(-0.55, 0.7))));
    vec3 bezel = vec3(0.002, 0.002, 0.003) + 0.05 * light * exp(-max(outside, 0.0) / (0.2 * radius));
    fragColor = vec4(sqrt(mix(light, bezel, smoothstep(-2.5, 0.5, outside))), 1.0);
}
