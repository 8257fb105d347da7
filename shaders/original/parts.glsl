// The discs and bars that the original's things are made of, in world units.
#include "original/palette.glsl"

// As in src/game/view/original/original.c.
const int COIN = 1, CROWN = 2, TRUNK = 3, PLANT_HEAD = 4, PLANT_MOUTH = 5, STEM = 6, EYE_WHITE = 7,
          IRIS = 8, PUPIL = 9, PUFF = 10, PLATFORM = 11, PLATFORM_LEFT = 12;

struct Part {
    vec2 offset;
    vec2 half_size;
    vec3 paint;
};

Part disc(vec2 offset, float radius, vec3 paint) {
    return Part(offset, vec2(radius), paint);
}

Part scaled(Part part, float scale) {
    return Part(part.offset * scale, part.half_size * scale, part.paint);
}

// `variant` is 1 for what grows on purple ground, and for a cloud's middle puff.
Part original_part(int number, float variant) {
    vec3 grass = mix(GRASS, PURPLE_GRASS, variant);
    vec2 eye = vec2(0.0, -9.0);
    if (number == COIN) return disc(vec2(0.0), 5.0, YELLOW);
    if (number == CROWN) return disc(vec2(33.0, -15.0), 10.0, grass);
    if (number == TRUNK) return Part(vec2(33.0, -3.5), vec2(2.0, 3.75), grass);
    if (number == PLANT_HEAD) return disc(vec2(0.0), 9.0, PLANT);
    if (number == PLANT_MOUTH) return disc(vec2(0.0), 5.0, grass);
    if (number == STEM) return Part(vec2(0.0, 75.0), vec2(1.0, 75.0), grass);
    if (number == EYE_WHITE) return disc(eye, 11.0, CLOUD);
    if (number == IRIS) return disc(eye, 8.0, VIOLET);
    if (number == PUPIL) return disc(eye, 5.0, INK);
    if (number == PUFF) return disc(vec2(0.0, 9.0), mix(27.0, 33.0, variant), CLOUD);
    if (number == PLATFORM) return Part(vec2(25.0, 6.0), vec2(23.0, 6.0), CLOUD);
    return disc(vec2(number == PLATFORM_LEFT ? 2.0 : 48.0, 6.0), 6.0, CLOUD);
}
