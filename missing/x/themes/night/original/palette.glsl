// The original's strip, by moonlight.
#include "color.glsl"

const vec3 SKY = RGB(0x141c4c), CLOUD = RGB(0xc4ccf0), INK = RGB(0x0a0a20), PLANT = RGB(0xff4d6d);
const vec3 RED = RGB(0xb85c9c), YELLOW = RGB(0xecd488), GREEN = RGB(0x3c9c94), CYAN = RGB(0x3878c0), VIOLET = RGB(0x7468d8);
const vec3 GRASS = RGB(0x58d8a0), PURPLE_GRASS = RGB(0xd070e8), EARTH = RGB(0x3c3868);
