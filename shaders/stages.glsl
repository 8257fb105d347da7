// Each stage's skylines in the side view, and its colours in the diorama. The side view's colours
// are in side/palette.glsl, the file that themes replace. What stands in a stage is in
// src/game/view/stages.c.
#include "constants.glsl"
#include "side/palette.glsl"

const int MEADOW = 0, MARSH = 1, GARDEN = 2, CLOUDS = 3, SUMMIT = 4;

// A wave's profile: the coefficients of t, t^2 and t^3, as t goes from a trough (0) to a crest (1).
const vec3 ROLLING = vec3(0.0, 3.0, -2.0), PEAKS = vec3(1.0, 0.0, 0.0), DOMES = vec3(2.4, -1.8, 0.4);

// A skyline is three waves above a level. Their lengths divide SKYLINE_PERIOD.
struct Skyline {
    float level;
    vec3 heights, lengths;
    vec3 large, small; // the profile of the first two waves, and of the third
    vec3 crest, foot;  // colours
};

Skyline hills(float level, vec3 heights, vec3 lengths, vec3 large, vec3 small, vec3 color) {
    return Skyline(level, heights, lengths, large, small, color, mix(color, sky_low(), 0.4));
}

Skyline far_skyline(int stage) {
    if (stage == MEADOW) return hills(62.0, vec3(44.0, 26.0, 0.0), vec3(400.0, 160.0, 60.0), ROLLING, ROLLING, far_hills());
    if (stage == MARSH) return hills(50.0, vec3(12.0, 7.0, 4.0), vec3(200.0, 48.0, 15.0), DOMES, DOMES, far_hills());
    if (stage == GARDEN) return hills(62.0, vec3(34.0, 16.0, 6.0), vec3(300.0, 60.0, 24.0), DOMES, DOMES, far_hills());
    if (stage == CLOUDS) return Skyline(92.0, vec3(62.0, 26.0, 8.0), vec3(300.0, 80.0, 30.0), DOMES, DOMES, mix(cloud_lit(), far_hills(), 0.2), far_hills());
    return Skyline(74.0, vec3(84.0, 36.0, 7.0), vec3(200.0, 75.0, 24.0), PEAKS, PEAKS, mix(far_hills(), cloud_dim(), 0.7), mix(far_hills(), mid_hills(), 0.4));
}

// The marsh's is a sheet of still water.
Skyline middle_skyline(int stage) {
    if (stage == MEADOW) return hills(96.0, vec3(30.0, 14.0, 0.0), vec3(300.0, 120.0, 48.0), ROLLING, ROLLING, mid_hills());
    if (stage == MARSH) return Skyline(52.0, vec3(0.0), vec3(100.0), ROLLING, ROLLING, sky_low(), mix(sky_low(), water(), 0.7));
    if (stage == GARDEN) return hills(74.0, vec3(0.0), vec3(100.0), ROLLING, ROLLING, mid_hills());
    if (stage == CLOUDS) return Skyline(112.0, vec3(26.0, 20.0, 0.0), vec3(200.0, 60.0, 30.0), DOMES, DOMES, cloud_lit(), mid_hills());
    return hills(104.0, vec3(52.0, 22.0, 0.0), vec3(160.0, 60.0, 20.0), PEAKS, PEAKS, mid_hills());
}

Skyline near_skyline(int stage) {
    if (stage == MEADOW) return hills(124.0, vec3(20.0, 10.0, 5.0), vec3(240.0, 100.0, 15.0), ROLLING, DOMES, near_hills());
    if (stage == MARSH) return hills(132.0, vec3(14.0, 6.0, 7.0), vec3(150.0, 60.0, 6.0), ROLLING, PEAKS, near_hills());
    if (stage == GARDEN) return hills(102.0, vec3(0.0, 0.0, 3.0), vec3(100.0, 100.0, 12.0), ROLLING, DOMES, near_hills());
    if (stage == CLOUDS) return Skyline(140.0, vec3(18.0, 15.0, 0.0), vec3(160.0, 48.0, 20.0), DOMES, DOMES, mix(cloud_lit(), near_hills(), 0.2), near_hills());
    return hills(130.0, vec3(22.0, 8.0, 0.0), vec3(240.0, 50.0, 15.0), PEAKS, PEAKS, near_hills());
}

// 1 where the ground stands in cloud instead of water.
float sea_of_cloud() {
    return in_stage(float(CLOUDS));
}

int by_stage(int stage, int meadow, int marsh, int garden, int clouds, int summit) {
    return stage == MEADOW ? meadow : stage == MARSH ? marsh : stage == GARDEN ? garden : stage == CLOUDS ? clouds : summit;
}

// The diorama's colours, for the materials that change with the stage.
int stage_material(int m, int stage) {
    return
        m == MATERIAL_MEADOW ?    by_stage(stage, 0x64bc7c, 0x4c8470, 0x48a858, 0x5c9ce8, 0x344478) :
        m == MATERIAL_HAZE ?      by_stage(stage, 0xc0dc8c, 0x98b898, 0x80c868, 0x9cd0fc, 0x5c5898) :
        m == MATERIAL_PATCH ?     by_stage(stage, 0xffecc8, 0x80d8e0, 0xd8fc90, 0xffffff, 0x9c80e0) :
        m == MATERIAL_WATER ?     by_stage(stage, 0x78a8e8, 0x2c7c80, 0x38a0e4, 0x2878d8, 0x242468) :
        m == MATERIAL_SHALLOWS ?  by_stage(stage, 0xb0d4f8, 0x68b0a0, 0x78d0f4, 0x70b8f4, 0x5050b0) :
        m == MATERIAL_SAND ?      by_stage(stage, 0xffe4cc, 0xa09874, 0xf0e0a8, 0xc4e0fc, 0x8070ac) :
        m == MATERIAL_GRASS ?     by_stage(stage, 0xa0e08c, 0x80b478, 0x7cdc60, 0xa4d0fc, 0x6880c4) :
        m == MATERIAL_WHEAT ?     by_stage(stage, 0xffe090, 0xa8c480, 0xffe090, 0xffe090, 0xffe090) :
        m == MATERIAL_STEM ?      by_stage(stage, 0x5cb874, 0x588c58, 0x40a850, 0x80b4f0, 0x487ca4) :
        m == MATERIAL_FLOWER ?    by_stage(stage, 0xff8cb0, 0xc8a0f0, 0xff94c4, 0xffa8c0, 0x88f4f4) :
        m == MATERIAL_PETAL ?     by_stage(stage, 0xffffff, 0xf0fcec, 0xffffff, 0xffffff, 0xe0d0ff) :
        m == MATERIAL_LAWN ?      by_stage(stage, 0x84d068, 0x78c048, 0x74d048, 0x70d46c, 0x48bca0) :
        m == MATERIAL_TURF ?      by_stage(stage, 0xc4f088, 0xb0e460, 0xbcf468, 0xc0f88c, 0x88e8b8) :
        m == MATERIAL_LEAF ?      by_stage(stage, 0xffb0c8, 0x5c9c68, 0x58c458, 0xb4d0fc, 0x8470d4) :
        m == MATERIAL_BLOSSOM ?   by_stage(stage, 0xffe4e8, 0x88ac68, 0x98d850, 0xffc8e0, 0xd080c8) :
        m == MATERIAL_NEEDLES ?   by_stage(stage, 0x6cbc94, 0x3c8070, 0x2c9c6c, 0xa8ccfc, 0x406c9c) :
                                  by_stage(stage, 0xf06c78, 0xc86858, 0xf85850, 0xff7c70, 0x8060dc); // MATERIAL_ROOF
}

// What multiplies the diorama's faces in the sun, and in the shade.
int stage_sunlight(int stage) { return by_stage(stage, 0xfff6f0, 0xf0f8e8, 0xffffff, 0xfcffff, 0xd0c4f4); }
int stage_shade(int stage)    { return by_stage(stage, 0xb898bc, 0x84a0a0, 0x8c98bc, 0x9cb0e4, 0x6864a4); }
