// The original's colours.
#include "color.glsl"

const vec3 SKY = RGB(0xcceeff);
const vec3 CLOUD = RGB(0xffffff);
const vec3 RED = RGB(0xff9999);
const vec3 YELLOW = RGB(0xffff77);
const vec3 GREEN = RGB(0x88ff88);
const vec3 CYAN = RGB(0x66eeee);
const vec3 VIOLET = RGB(0xaaaaff);
const vec3 GRASS = RGB(0x77ee33);
const vec3 PURPLE_GRASS = RGB(0xcc77aa);
const vec3 EARTH = RGB(0xccaa66);
const vec3 PLANT = RGB(0xdd4455);
const vec3 INK = RGB(0x333333);
