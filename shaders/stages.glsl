// What the shaders know of each stage. The side view's colours are in side/palette.glsl, because
// that is the file that themes replace. What stands in a stage is in src/game/view/stages.c.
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
