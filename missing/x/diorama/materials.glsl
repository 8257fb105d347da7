// The diorama's colours and light. A mesh has one base colour, from which its shades and its
// outline follow.
#include "color.glsl"
#include "constants.glsl"
#include "diorama/palette_shift.glsl"
#include "frame.glsl"

// Each material follows the colour that is most like it in the side view's palette.
Shift material_shift(int m, int stage) {
    choose_palette_stage(stage);
    if (m == MATERIAL_MEADOW || m == MATERIAL_HAZE || m == MATERIAL_NEEDLES) return mid_hills_shift(stage);
    if (m == MATERIAL_PATCH || m == MATERIAL_SAND || m == MATERIAL_WHEAT) return far_hills_shift(stage);
    if (m == MATERIAL_GRASS || m == MATERIAL_STEM) return near_hills_shift(stage);
    if (m == MATERIAL_WATER || m == MATERIAL_SHALLOWS) return water_shift(stage);
    if (m == MATERIAL_LAWN || m == MATERIAL_TURF) return grass_shift(stage);
    if (m == MATERIAL_LEAF || m == MATERIAL_BLOSSOM || m == MATERIAL_FLOWER) return leaves_shift(stage);
    if (m == MATERIAL_WOOD || (m >= MATERIAL_SOIL && m <= MATERIAL_SLATE)) return earth_shift(stage);
    if (m == MATERIAL_ROOF || m == MATERIAL_STRAW) return sky_low_shift(stage);
    if (m == MATERIAL_ROCK) return cloud_dim_shift(stage);
    if (m >= MATERIAL_PETAL && m <= MATERIAL_WHITE) return cloud_lit_shift(stage);
    if (m == MATERIAL_LAMP || m == MATERIAL_GLOW) return sunlight_shift(stage);
    if (m == MATERIAL_CLOUD || m == MATERIAL_FOAM) return Shift(CREAM, 0xfffaf0);
    if (m == MATERIAL_FLOAT) return Shift(STONE, 0x7fd3e6);
    if (m == MATERIAL_GOLD) return Shift(GOLD, 0xffd23f);
    if (m == MATERIAL_PURPLE) return Shift(PURPLE, 0xb257e0);
    if (m == MATERIAL_PLANT) return Shift(PLANT, 0xf0475f);
    if (m == MATERIAL_RED) return Shift(RED, 0xff7d8c);
    if (m == MATERIAL_YELLOW) return Shift(YELLOW, 0xffdc5e);
    if (m == MATERIAL_GREEN) return Shift(GREEN, 0x7fe88a);
    if (m == MATERIAL_CYAN) return Shift(CYAN, 0x5fd9f0);
    if (m == MATERIAL_VIOLET) return Shift(VIOLET, 0xa996ff);
    return Shift(vec3(1.0), 0xffffff);
}

vec3 base_color(int m, int stage) {
    int hex =
        m == MATERIAL_MEADOW ?    by_stage(stage, 0x64bc7c, 0xb8b048, 0x48a858, 0x48bca4, 0x344478) :
        m == MATERIAL_HAZE ?      by_stage(stage, 0xc0dc8c, 0xf0cc68, 0x80c868, 0x9ce4c8, 0x5c5898) :
        m == MATERIAL_PATCH ?     by_stage(stage, 0xffecc8, 0xfff0b0, 0xd8fc90, 0xfff8d0, 0x9c80e0) :
        m == MATERIAL_WATER ?     by_stage(stage, 0x78a8e8, 0x38a0b4, 0x38a0e4, 0x20a8e4, 0x242468) :
        m == MATERIAL_SHALLOWS ?  by_stage(stage, 0xb0d4f8, 0x78d0c8, 0x78d0f4, 0x80e4f4, 0x5050b0) :
        m == MATERIAL_SAND ?      by_stage(stage, 0xffe4cc, 0xf8e4b0, 0xf0e0a8, 0xfcf4d8, 0x8070ac) :
        m == MATERIAL_GRASS ?     by_stage(stage, 0xa0e08c, 0xe4d058, 0x7cdc60, 0x70e4b4, 0x6880c4) :
        m == MATERIAL_WHEAT ?     by_stage(stage, 0xffe090, 0xffe488, 0xffe090, 0xffe090, 0xffe090) :
        m == MATERIAL_STEM ?      by_stage(stage, 0x5cb874, 0x98a440, 0x40a850, 0x38b498, 0x487ca4) :
        m == MATERIAL_FLOWER ?    by_stage(stage, 0xff8cb0, 0xf85c40, 0xff94c4, 0xff907c, 0x88f4f4) :
        m == MATERIAL_PETAL ?     by_stage(stage, 0xffffff, 0xfffcec, 0xffffff, 0xffffff, 0xe0d0ff) :
        m == MATERIAL_LAWN ?      by_stage(stage, 0x84d068, 0x78c048, 0x74d048, 0x70d46c, 0x48bca0) :
        m == MATERIAL_TURF ?      by_stage(stage, 0xc4f088, 0xb0e460, 0xbcf468, 0xc0f88c, 0x88e8b8) :
        m == MATERIAL_LEAF ?      by_stage(stage, 0xffb0c8, 0xf89040, 0x58c458, 0x40cc88, 0x8470d4) :
        m == MATERIAL_BLOSSOM ?   by_stage(stage, 0xffe4e8, 0xe4603c, 0x98d850, 0xb4f0a4, 0xd080c8) :
        m == MATERIAL_NEEDLES ?   by_stage(stage, 0x6cbc94, 0x8ca844, 0x2c9c6c, 0x30b4a8, 0x406c9c) :
        m == MATERIAL_ROOF ?      by_stage(stage, 0xf06c78, 0xd8603c, 0xf85850, 0xff7c70, 0x8060dc) :
        m == MATERIAL_WOOD ?    0xb87c54 : m == MATERIAL_WALL ?    0xfff0d8 :
        m == MATERIAL_STRAW ?   0xf4cc78 : m == MATERIAL_WHITE ?   0xffffff :
        m == MATERIAL_ROCK ?    0xe0d8d8 : m == MATERIAL_SOIL ?    0xd09058 :
        m == MATERIAL_STONE ?   0xfce8cc : m == MATERIAL_SLATE ?   0xecd0b8 :
        m == MATERIAL_FLOAT ?   0x68d0f0 : m == MATERIAL_PLANK ?   0xffdc90 :
        m == MATERIAL_GOLD ?    0xffd020 : m == MATERIAL_PURPLE ?  0xb048f8 :
        m == MATERIAL_PLANT ?   0xf83848 : m == MATERIAL_DAZED ?   0xb8a8bc :
        m == MATERIAL_MOUTH ?   0x58102c : m == MATERIAL_CLOUD ?   0xffffff :
        m == MATERIAL_RED ?     0xff6878 : m == MATERIAL_YELLOW ?  0xffd84c :
        m == MATERIAL_GREEN ?   0x58cc68 : m == MATERIAL_CYAN ?    0x50d0e8 :
        m == MATERIAL_VIOLET ?  0x9c88ff : m == MATERIAL_LAMP ?    0xfff0a0 :
        m == MATERIAL_SHINE ?   0xfff8c0 : m == MATERIAL_FOAM ?    0xffffff :
        m == MATERIAL_GLOW ?    0xffb878 :
        0x281c48;
    return shifted(RGB(hex), material_shift(m, stage));
}

const int NOON = 2;
const vec3 OUTLINE_INK = RGB(0x281c48);

// What multiplies a face in the sun.
vec3 sun_color(int stage) {
    return RGB(by_stage(stage, 0xfff6f0, 0xfff8e4, 0xffffff, 0xfcffff, 0xd0c4f4));
}

// Shade is lit by the sky.
vec3 shade_color(int stage) {
    choose_palette_stage(stage);
    vec3 shade = RGB(by_stage(stage, 0xb898bc, 0xb89080, 0x8c98bc, 0x8ca8cc, 0x6864a4));
    return mix(shade, shifted(shifted(shade, sky_middle_shift(stage)), sky_top_shift(stage)), 0.25);
}

// Materials come in groups, which src/game/view/diorama/props.h describes.
bool is_shaded(int material) {
    return material >= MATERIAL_GRASS && material < MATERIAL_LAMP;
}

bool is_scenery(int material) {
    return (material < MATERIAL_SOIL && material != MATERIAL_LAWN && material != MATERIAL_TURF) || material == MATERIAL_LAMP;
}

// As a share of the widest, for which a sprite's box has room.
float outline_width(int material) {
    return !is_shaded(material) ? 0.0 : material >= MATERIAL_GOLD && material < MATERIAL_CLOUD ? 1.0 : 0.7;
}

// The more a thing matters to the player, the darker its outline. Small plants are only thickened.
vec3 outline_color(int material, vec3 lit, vec3 deep) {
    float ink = material >= MATERIAL_GOLD && material != MATERIAL_CLOUD ? 0.62 : material == MATERIAL_TURF ? 0.24 : 0.34;
    ink = is_scenery(material) ? 0.1 : mix(ink, 1.0, frame.contrast);
    return material <= MATERIAL_LAWN ? lit : mix(deep, shifted(OUTLINE_INK, Shift(INK, 0x3a2f55)), ink);
}

// High contrast dims the scenery, so that the lane and what is on it stand out.
vec3 contrasted(vec3 rgb, int material) {
    return mix(rgb, rgb * 0.3 + 0.04, frame.contrast * float(is_scenery(material)));
}

// `light` is 0 for a face turned away from the sun, and 1 for one that looks straight at it.
vec4 material_color(int material, int stage, float light, bool outline) {
    vec3 base = base_color(material, stage);
    if (material == MATERIAL_SHADOW) return vec4(RGB(0x202860), 0.17);
    if (material == MATERIAL_PATCH || material == MATERIAL_GLOW) return vec4(base, 0.17 - 0.14 * frame.contrast);
    if (material == MATERIAL_DROP_SHADOW) return vec4(base, 0.5 + 0.3 * frame.contrast);

    // What the player must recognise is lit alike in every stage.
    int sky = material < MATERIAL_GOLD ? stage : NOON;
    vec3 sun = material < MATERIAL_WOOD ? vec3(1.0) : sun_color(sky);
    bool airy = material >= MATERIAL_GOLD || material <= MATERIAL_LAWN || material == MATERIAL_WALL || material == MATERIAL_WHITE;
    vec3 shade = mix(shade_color(sky), sun, airy ? 0.4 : 0.0);
    float sunny = is_shaded(material) ? (light - 0.1) / 0.84 : 1.0;
    vec3 lit = min(base * mix(shade, sun, sunny), 1.0);
    vec3 deep = base * mix(base, vec3(1.0), 0.5) * shade;
    return vec4(contrasted(outline ? outline_color(material, lit, deep) : lit, material), 1.0);
}
