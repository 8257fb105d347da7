// The original's strip, by moonlight.
#include "color.glsl"

const vec3 SKY = RGB(0x141c4c), CLOUD = RGB(0xc4ccf0), INK = RGB(0x0a0a20), PLANT = RGB(0xff4d6d);
const vec3 RED = RGB(0x6c3c80), YELLOW = RGB(0x706878), GREEN = RGB(0x2c7078), CYAN = RGB(0x28589c), VIOLET = RGB(0x5048a8);
const vec3 GRASS = RGB(0x58d8a0), PURPLE_GRASS = RGB(0xd070e8), EARTH = RGB(0x3c3868);
