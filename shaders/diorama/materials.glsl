// The diorama's colours and light. A mesh has one base colour, from which its shades and its
// outline follow. The rows are in the order of Material in src/scene/props.h.
#include "color.glsl"
#include "frame.glsl"

const int SHADOW = 1, MEADOW = 2, HAZE = 3, TURF = 9, SOIL = 15, GOLD = 24;
const int STAGES = 5, LAST_FLAT = 7;

const int STAGE_COLORS[] = int[](
//  dawn      morning   noon      afternoon dusk
    0x9cc48e, 0xc9bd58, 0x62b85c, 0x62c4a4, 0x44548c,  // meadow, near
    0xf0cfb8, 0xf4dc88, 0xa4dc7c, 0xbcecd0, 0x7c68ac,  // meadow, far
    0xfff0d8, 0xfff2b0, 0xe0ffa0, 0xf0fff0, 0xb8a0f0,  // patch
    0x6c9cd8, 0x3c9cac, 0x3898d8, 0x28a8dc, 0x2c3070,  // water
    0x9cc4ec, 0x70c4c0, 0x70c8ec, 0x78dcec, 0x484c9c,  // shallows
    0xf6dcc0, 0xf2dca4, 0xecdca4, 0xf8f0d0, 0x9484b4,  // sand
    0x8cc080, 0xd0b444, 0x58b450, 0x50bc98, 0x5470a4,  // grass
    0xa8e07c, 0xb0dc58, 0x9ce858, 0x98ec88, 0x70d0a0,  // turf
    0xffb4cc, 0xffb03c, 0x54bc58, 0x48c890, 0x9078d8,  // leaf
    0xffe0e4, 0xec6c3c, 0x9cd84c, 0xb8f0e0, 0xe088cc,  // blossom
    0x5ca484, 0x7c9c44, 0x2c9464, 0x289c94, 0x3c6494,  // needles
    0xff7c9c, 0xf4583c, 0xff84b4, 0xff8c7c, 0x80f0f0,  // flower
    0xe8606c, 0xcc5c3c, 0xf05048, 0xf46860, 0x7c5cd0); // roof

const int COLORS[] = int[](
    0xb88058, 0xc4bcc0, 0xa06c4c, 0xfff0d8, 0xecc478, 0xffffff, 0x58b060, // soil to stem
    0x9c8c90, 0x50b4d8,                                                   // slate, float
    0xffc828, 0xfff0a0, 0xb040f0, 0xf03848, 0xb0a0b4, 0x58102c, 0xffffff, // gold to cloud
    0xffffff, 0xff6878, 0xffd84c, 0x68dc78, 0x50d0e8, 0x9c88ff,           // foam, the rainbow
    0x281c48);                                                            // ink

// What multiplies a face in the sun, and one in the shade.
const int SUN[] = int[](0xfff2ec, 0xfff8e0, 0xffffff, 0xf8ffff, 0xd0c4f4);
const int SHADE[] = int[](0xa888b4, 0xa88484, 0x7890ac, 0x78a4c0, 0x68609c);
const int NOON = 2;

const vec3 INK = RGB(0x281c48);

vec3 base_color(int material, int stage) {
    int hex = material < SOIL ? STAGE_COLORS[max(material - MEADOW, 0) * STAGES + stage]
                              : COLORS[max(material - SOIL, 0)];
    return RGB(hex);
}

// How far an outline goes from its face's colour towards ink; 0 for none.
float ink_strength(int material) {
    const int FOAM = GOLD + 7;
    if (material <= LAST_FLAT || material == FOAM || material == FOAM + 6) return 0.0;
    return mix(material < TURF ? 0.16 : material < GOLD ? 0.42 : 0.62, 1.0,
               frame.contrast * float(material >= TURF));
}

// High contrast dims the ground, so that the lane and what is on it stand out.
vec3 contrasted(vec3 rgb, int material) {
    return mix(rgb, rgb * 0.3 + 0.04, frame.contrast * float(material < TURF));
}

// `light` is 0 for a face turned away from the sun, and 1 for one that looks straight at it.
vec4 paint(int material, int stage, float light, float ink) {
    const int PATCH = 4, DROP_SHADOW = GOLD + 13;
    int sky = material < GOLD ? stage : NOON;
    vec3 base = base_color(material, stage);
    vec3 sun = material < SOIL ? vec3(1.0) : RGB(SUN[sky]);
    vec3 shade = mix(RGB(SHADE[sky]), vec3(1.0), material < TURF || material >= GOLD ? 0.35 : 0.0);
    vec3 lit = base * mix(shade, sun, material <= LAST_FLAT ? 1.0 : smoothstep(0.15, 0.95, light));
    vec3 outline = mix(base * base * sun, INK, ink);
    if (material == SHADOW) return vec4(INK, 0.2);
    if (material == PATCH) return vec4(base, 0.12);
    if (material == DROP_SHADOW) return vec4(INK, 0.55);
    return vec4(contrasted(ink > 0.0 ? outline : lit, material), 1.0);
}
