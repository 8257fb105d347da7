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
    if (m == MATERIAL_INK) return Shift(INK, 0x3a2f55);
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
        m < MATERIAL_WOOD ?     stage_material(m, stage) :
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

const vec3 OUTLINE_INK = RGB(0x281c48);

// What multiplies a face in the sun.
vec3 sun_color(int stage) {
    return RGB(stage_sunlight(stage));
}

// Shade is lit by the sky.
vec3 shade_color(int stage) {
    choose_palette_stage(stage);
    vec3 shade = RGB(stage_shade(stage));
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
    float ink = material >= MATERIAL_GOLD ? 0.62 : material == MATERIAL_TURF ? 0.24 : 0.34;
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
    int sky = material < MATERIAL_GOLD ? stage : GARDEN;
    vec3 sun = material < MATERIAL_WOOD ? vec3(1.0) : sun_color(sky);
    bool airy = material >= MATERIAL_GOLD || material <= MATERIAL_LAWN || material == MATERIAL_WALL || material == MATERIAL_WHITE;
    vec3 shade = mix(shade_color(sky), sun, airy ? 0.4 : 0.0);
    float sunny = is_shaded(material) ? (light - 0.1) / 0.84 : 1.0;
    vec3 lit = min(base * mix(shade, sun, sunny), 1.0);
    vec3 deep = base * mix(base, vec3(1.0), 0.5) * shade;
    return vec4(contrasted(outline ? outline_color(material, lit, deep) : lit, material), 1.0);
}
