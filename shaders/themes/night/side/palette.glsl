// Night, from one stage to the next: the blue hour, a green marsh, midnight, moonlit clouds and aurora.
#include "color.glsl"
#include "frame.glsl"

const vec3 INK = RGB(0x14122e), CREAM = RGB(0xf2f4ff), GOLD = RGB(0xffd23f), IRIS = RGB(0x8f86ff);
const vec3 PURPLE = RGB(0xc062f5), STONE = RGB(0x6fc4e6), PLANT = RGB(0xff4d6d);
const vec3 RED = RGB(0xd070c0), YELLOW = RGB(0xd8c0b0), GREEN = RGB(0x60d0bc), CYAN = RGB(0x50a4f0), VIOLET = RGB(0x7c6cf0);

float in_stage(float stage) { return max(1.0 - abs(mod(frame.stage - stage + 2.5, 5.0) - 2.5), 0.0); }
#define BY_STAGE(a, b, c, d, e) (RGB(a) * in_stage(0.0) + RGB(b) * in_stage(1.0) + RGB(c) * in_stage(2.0) + RGB(d) * in_stage(3.0) + RGB(e) * in_stage(4.0))
vec3 scenery(vec3 paint) { return mix(paint, paint * 0.12 + RGB(0x04050c), frame.contrast); }
float dimmed() { return 1.0 - 0.6 * frame.contrast; }

vec3 sky_top()    { return scenery(BY_STAGE(0x0c1038, 0x04141f, 0x050a26, 0x081640, 0x08061f)); }
vec3 sky_middle() { return scenery(BY_STAGE(0x2c2c70, 0x0c3644, 0x12245c, 0x1a3c7c, 0x1e1650)); }
vec3 sky_low()    { return scenery(BY_STAGE(0x94588c, 0x2c7468, 0x2c5490, 0x5084b8, 0x563c8c)); }
vec3 far_hills()  { return scenery(BY_STAGE(0x46387c, 0x184c50, 0x1c3870, 0x345c9c, 0x34286c)); }
vec3 mid_hills()  { return scenery(BY_STAGE(0x2c2c68, 0x143c44, 0x162e5c, 0x284884, 0x241e58)); }
vec3 near_hills() { return scenery(BY_STAGE(0x1c2450, 0x0c2c34, 0x0e2444, 0x1c3468, 0x161640)); }
vec3 water()      { return scenery(BY_STAGE(0x283c90, 0x105058, 0x143c84, 0x204c98, 0x28287c)); }
vec3 cloud_lit()  { return scenery(BY_STAGE(0x5c589c, 0x34686c, 0x5470b0, 0x7c9cd0, 0x4c4088)); }
vec3 cloud_dim()  { return scenery(BY_STAGE(0x484080, 0x184450, 0x203468, 0x3c5c9c, 0x302868)); }
vec3 sunlight()   { return scenery(RGB(0xf4f2dc)); }
vec3 grass()      { return BY_STAGE(0x48b488, 0x68b464, 0x40b47c, 0x48b89c, 0x44b494); }
vec3 leaves()     { return BY_STAGE(0x9860b0, 0x387c60, 0x24806c, 0x2c8c9c, 0x6c5cc8) * dimmed(); }
vec3 earth()      { return BY_STAGE(0x6c5864, 0x5c564c, 0x585460, 0x60687c, 0x544c64); }
