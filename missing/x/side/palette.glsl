// The side view's colours. A row of five has one for each stage:
// rosy dawn, golden morning, green noon, turquoise afternoon and violet dusk.
#include "color.glsl"
#include "frame.glsl"

const vec3 INK = RGB(0x3a2f55);
const vec3 CREAM = RGB(0xfffaf0);
const vec3 GOLD = RGB(0xffd23f);
const vec3 PURPLE = RGB(0xb257e0);
const vec3 STONE = RGB(0x7fd3e6); // of the ground that rolls
const vec3 PLANT = RGB(0xf0475f);
const vec3 IRIS = RGB(0x8f86ff);

const vec3 RED = RGB(0xff7d8c);
const vec3 YELLOW = RGB(0xffdc5e);
const vec3 GREEN = RGB(0x7fe88a);
const vec3 CYAN = RGB(0x5fd9f0);
const vec3 VIOLET = RGB(0xa996ff);

// 1 in a stage, falling to 0 in its neighbours. Endless goes on from the last to the first.
float in_stage(float stage) {
    return max(1.0 - abs(mod(frame.stage - stage + 2.5, 5.0) - 2.5), 0.0);
}

#define BY_STAGE(a, b, c, d, e) (RGB(a) * in_stage(0.0) + RGB(b) * in_stage(1.0) + RGB(c) * in_stage(2.0) + RGB(d) * in_stage(3.0) + RGB(e) * in_stage(4.0))

// With high contrast, all that cannot be touched sinks into the dark.
vec3 scenery(vec3 paint) {
    return mix(paint, paint * 0.12 + RGB(0x080a18), frame.contrast);
}

float dimmed() {
    return 1.0 - 0.6 * frame.contrast;
}

vec3 sky_top()    { return scenery(BY_STAGE(0x86a5ee, 0x62b9dc, 0x3fa6f0, 0x2496d6, 0x1c1650)); }
vec3 sky_middle() { return scenery(BY_STAGE(0xf0c3dc, 0xd9eec8, 0x9bdcfa, 0x74dcea, 0x6a48ac)); }
vec3 sky_low()    { return scenery(BY_STAGE(0xffe9c9, 0xffd98a, 0xe6fbe4, 0xe6fffa, 0xffa3a0)); }
vec3 far_hills()  { return scenery(BY_STAGE(0xd3aedb, 0xebbb8a, 0x9ccfe6, 0xa5d3f2, 0x9a62b4)); }
vec3 mid_hills()  { return scenery(BY_STAGE(0xb0a3da, 0xcdb478, 0x84cfc0, 0x86bcec, 0x694a9e)); }
vec3 near_hills() { return scenery(BY_STAGE(0x8ab2c4, 0x9db26c, 0x62bb98, 0x6cb2d8, 0x443a80)); }
vec3 water()      { return scenery(BY_STAGE(0x74aef0, 0x4fb8b4, 0x3ab4ee, 0x38b4ee, 0x5a62cc)); }
vec3 cloud_lit()  { return scenery(BY_STAGE(0xfff8f6, 0xfffdf0, 0xffffff, 0xf6ffff, 0xb98bd0)); }
vec3 cloud_dim()  { return scenery(BY_STAGE(0xf9cdd8, 0xffe2b4, 0xcfeafc, 0xb9e8f6, 0xf2a3b8)); }
vec3 sunlight()   { return scenery(BY_STAGE(0xfff3d6, 0xfffbdc, 0xfffde6, 0xffffff, 0xfff4dc)); }
vec3 grass()      { return BY_STAGE(0x86dc5a, 0xa6d843, 0x74dd3c, 0x58de8c, 0x4cc894); }
vec3 leaves()     { return BY_STAGE(0xffa9c4, 0xf5a544, 0x3fbb5e, 0x35c2a8, 0x8f7cf0) * dimmed(); }
vec3 earth()      { return BY_STAGE(0xd9a271, 0xc48f58, 0xcf9f5f, 0xe0bd8c, 0x96688a); }
