// The diorama's colours and light. A mesh has one base colour, from which its shades and its
// outline follow. The colours are in the order of Material in src/game/view/diorama/props.h.
#include "color.glsl"
#include "frame.glsl"

const int STAGES = 5, NOON = 2;
const int STAGE_COLORS[] = int[](
//  dawn      morning   noon      afternoon dusk
    0x64bc7c, 0xb8b048, 0x48a858, 0x48bca4, 0x344478,  // meadow, near
    0xc0dc8c, 0xf0cc68, 0x80c868, 0x9ce4c8, 0x5c5898,  // meadow, far
    0xffecc8, 0xfff0b0, 0xd8fc90, 0xfff8d0, 0x9c80e0,  // patch
    0x78a8e8, 0x38a0b4, 0x38a0e4, 0x20a8e4, 0x242468,  // water
    0xb0d4f8, 0x78d0c8, 0x78d0f4, 0x80e4f4, 0x5050b0,  // shallows
    0xffe4cc, 0xf8e4b0, 0xf0e0a8, 0xfcf4d8, 0x8070ac,  // sand
    0xa0e08c, 0xe4d058, 0x7cdc60, 0x70e4b4, 0x6880c4,  // grass
    0xffe090, 0xffe488, 0xffe090, 0xffe090, 0xffe090,  // wheat
    0x5cb874, 0x98a440, 0x40a850, 0x38b498, 0x487ca4,  // stem
    0xff8cb0, 0xf85c40, 0xff94c4, 0xff907c, 0x88f4f4,  // flower
    0xffffff, 0xfffcec, 0xffffff, 0xffffff, 0xe0d0ff,  // petal
    0x84d068, 0x78c048, 0x74d048, 0x70d46c, 0x48bca0,  // lawn
    0xc4f088, 0xb0e460, 0xbcf468, 0xc0f88c, 0x88e8b8,  // turf
    0xffb0c8, 0xf89040, 0x58c458, 0x40cc88, 0x8470d4,  // leaf
    0xffe4e8, 0xe4603c, 0x98d850, 0xb4f0a4, 0xd080c8,  // blossom
    0x6cbc94, 0x8ca844, 0x2c9c6c, 0x30b4a8, 0x406c9c,  // needles
    0xf06c78, 0xd8603c, 0xf85850, 0xff7c70, 0x8060dc); // roof

const int COLORS[] = int[](
    0xb87c54, 0xfff0d8, 0xf4cc78, 0xffffff, 0xe0d8d8, // wood, wall, straw, white, rock
    0xd09058, 0xfce8cc, 0xecd0b8, 0x68d0f0, 0xffdc90, // soil, stone, slate, float, plank
    0xffd020, 0xb048f8, 0xf83848, 0xb8a8bc, 0x58102c, // gold, purple, plant, dazed, mouth
    0xffffff,                                         // cloud
    0xff6878, 0xffd84c, 0x58cc68, 0x50d0e8, 0x9c88ff, // the rainbow
    0xfff0a0, 0xfff8c0, 0xffffff, 0xffb878, 0x281c48); // lamp, shine, foam, glow, drop shadow

// The rows that the rules below need by name.
const int SHADOW = 1, MEADOW = 2, HAZE = 3, PATCH = 4, GRASS = 8, LAWN = 13, TURF = 14, WOOD = 19,
          WALL = 20, WHITE = 22, SOIL = 24, GOLD = 29, CLOUD = 34, LAMP = 40, GLOW = 43,
          DROP_SHADOW = 44;

// What multiplies a face in the sun, and one in the shade.
const int SUN[] = int[](0xfff6f0, 0xfff8e4, 0xffffff, 0xfcffff, 0xd0c4f4);
const int SHADE[] = int[](0xb898bc, 0xb89080, 0x8c98bc, 0x8ca8cc, 0x6864a4);
const vec3 INK = RGB(0x281c48);

vec3 base_color(int material, int stage) {
    int hex = material < WOOD ? STAGE_COLORS[max(material - MEADOW, 0) * STAGES + stage]
                              : COLORS[max(material - WOOD, 0)];
    return RGB(hex);
}

bool is_shaded(int material) {
    return material >= GRASS && material < LAMP;
}

bool is_scenery(int material) {
    return (material < SOIL && material != LAWN && material != TURF) || material == LAMP;
}

// As a share of the widest, for which a sprite's box has room.
float outline_width(int material) {
    return !is_shaded(material) ? 0.0 : material >= GOLD && material < CLOUD ? 1.0 : 0.7;
}

// The more a thing matters to the player, the darker its outline. Small plants are only thickened.
vec3 outline_color(int material, vec3 lit, vec3 deep) {
    float ink = material >= GOLD && material != CLOUD ? 0.62 : material == TURF ? 0.24 : 0.34;
    ink = is_scenery(material) ? 0.1 : mix(ink, 1.0, frame.contrast);
    return material <= LAWN ? lit : mix(deep, INK, ink);
}

// High contrast dims the scenery, so that the lane and what is on it stand out.
vec3 contrasted(vec3 rgb, int material) {
    return mix(rgb, rgb * 0.3 + 0.04, frame.contrast * float(is_scenery(material)));
}

// `light` is 0 for a face turned away from the sun, and 1 for one that looks straight at it.
vec4 paint(int material, int stage, float light, bool outline) {
    vec3 base = base_color(material, stage);
    if (material == SHADOW) return vec4(RGB(0x202860), 0.17);
    if (material == PATCH || material == GLOW) return vec4(base, 0.17 - 0.14 * frame.contrast);
    if (material == DROP_SHADOW) return vec4(base, 0.5 + 0.3 * frame.contrast);

    // What the player must recognise is lit alike in every stage.
    int sky = material < GOLD ? stage : NOON;
    vec3 sun = material < WOOD ? vec3(1.0) : RGB(SUN[sky]);
    bool airy = material >= GOLD || material <= LAWN || material == WALL || material == WHITE;
    vec3 shade = mix(RGB(SHADE[sky]), sun, airy ? 0.4 : 0.0);
    float sunny = is_shaded(material) ? (light - 0.1) / 0.84 : 1.0;
    vec3 lit = min(base * mix(shade, sun, sunny), 1.0);
    vec3 deep = base * mix(base, vec3(1.0), 0.5) * shade;
    return vec4(contrasted(outline ? outline_color(material, lit, deep) : lit, material), 1.0);
}
