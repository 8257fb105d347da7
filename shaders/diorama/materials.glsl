// The diorama's colours and light. A mesh has one base colour, from which its shades and its
// outline follow. The colours are in the order of Material in src/scene/props.h.
#include "color.glsl"
#include "frame.glsl"

const int STAGES = 5, NOON = 2;
const int STAGE_COLORS[] = int[](
//  dawn      morning   noon      afternoon dusk
    0x84bc88, 0xc4b04c, 0x4cac58, 0x48b8a0, 0x384880,  // meadow, near
    0xc4d4a0, 0xecd070, 0x84cc68, 0x94e0c4, 0x605c9c,  // meadow, far
    0xffe8e0, 0xfff0b0, 0xe8ffa0, 0xf8fff0, 0xb898f0,  // patch
    0x78a8e8, 0x40a8b8, 0x38a0e4, 0x20a8e4, 0x28286c,  // water
    0xa8d0f4, 0x78d0c8, 0x78d0f4, 0x80e4f4, 0x4848a0,  // shallows
    0xfce0c8, 0xf8e4b0, 0xf0e0a8, 0xfcf4d8, 0x8878b0,  // sand
    0x90cc88, 0xe4c44c, 0x68c858, 0x60d0a8, 0x5874b0,  // grass
    0xb8ec80, 0xa8dc58, 0xb4f060, 0xb0f484, 0x7ce0b0,  // turf
    0xffb0c8, 0xffac38, 0x58c458, 0x40cc88, 0x8c74dc,  // leaf
    0xffe4e8, 0xf0703c, 0xa0dc50, 0xc4f8ec, 0xdc84d0,  // blossom
    0x64b490, 0x8ca844, 0x2c9c6c, 0x28a8a0, 0x406c9c,  // needles
    0xff88a4, 0xf85c40, 0xff8cbc, 0xff907c, 0x88f4f4,  // flower
    0xf06c78, 0xd8603c, 0xf85850, 0xf86c64, 0x8060dc); // roof

const int COLORS[] = int[](
    0xc89060, 0xb87c54, 0xfff0d8, 0xf4cc78, 0xffffff, 0x58b860, // soil, wood, wall, straw, white, stem
    0xe4d8cc, 0xccbcb4, 0x58c0e8,                               // stone, slate, float
    0xffcc28, 0xfff0a0, 0xb048f8, 0xf83848, 0xb8a8bc, 0x58102c, // gold, lamp, purple, plant, dazed, mouth
    0xffffff, 0xffffff,                                         // cloud, foam
    0xff6878, 0xffd84c, 0x68dc78, 0x50d0e8, 0x9c88ff, 0x281c48); // the rainbow, ink

// The rows that the rules below need by name.
const int SHADOW = 1, MEADOW = 2, HAZE = 3, PATCH = 4, GRASS = 8, TURF = 9, SOIL = 15, STONE = 21,
          GOLD = 24, LAMP = 25, CLOUD = 30, FOAM = 31, DROP_SHADOW = 37;

// What multiplies a face in the sun, and one in the shade.
const int SUN[] = int[](0xfff6f0, 0xfff8e4, 0xffffff, 0xfcffff, 0xd0c4f4);
const int SHADE[] = int[](0xb898bc, 0xb88c80, 0x8098b0, 0x80acc8, 0x6864a4);
const vec3 INK = RGB(0x281c48);

vec3 base_color(int material, int stage) {
    int hex = material < SOIL ? STAGE_COLORS[max(material - MEADOW, 0) * STAGES + stage]
                              : COLORS[max(material - SOIL, 0)];
    return RGB(hex);
}

bool is_outlined(int material) {
    return material >= GRASS && material != FOAM && material != DROP_SHADOW;
}

// The more a thing matters to the player, the darker its outline. Grass is only thickened by it.
vec3 outline_color(int material, vec3 lit, vec3 deep) {
    bool lane = material == TURF || material == SOIL || material >= STONE;
    float ink = material >= GOLD && material != CLOUD ? 0.6 : lane ? 0.36 : 0.12;
    ink = mix(ink, 1.0, frame.contrast * float(lane));
    return material == GRASS || material == LAMP ? lit : mix(deep, INK, ink);
}

// High contrast dims the scenery, so that the lane and what is on it stand out.
vec3 contrasted(vec3 rgb, int material) {
    bool scenery = material < SOIL && material != TURF;
    return mix(rgb, rgb * 0.3 + 0.04, frame.contrast * float(scenery));
}

// `light` is 0 for a face turned away from the sun, and 1 for one that looks straight at it.
vec4 paint(int material, int stage, float light, bool outline) {
    vec3 base = base_color(material, stage);
    if (material == SHADOW) return vec4(RGB(0x202860), 0.17);
    if (material == PATCH) return vec4(base, 0.14 - 0.12 * frame.contrast);
    if (material == DROP_SHADOW) return vec4(base, 0.5 + 0.3 * frame.contrast);

    // What the player must recognise is lit alike in every stage.
    int sky = material < GOLD ? stage : NOON;
    vec3 sun = material < SOIL ? vec3(1.0) : RGB(SUN[sky]);
    vec3 shade = mix(RGB(SHADE[sky]), sun, material >= GOLD ? 0.4 : 0.0);
    bool glows = material < GRASS || material == LAMP;
    vec3 lit = base * mix(shade, sun, glows ? 1.0 : smoothstep(0.1, 0.9, light));
    vec3 deep = base * mix(base, vec3(1.0), 0.5) * shade;
    return vec4(contrasted(outline ? outline_color(material, lit, deep) : lit, material), 1.0);
}
