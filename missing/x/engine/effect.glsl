// An effect as the cutter sees it: everywhere, opaque, and of a colour that only the driver knows.
// So what lies behind it is left out, and so is any part of it that nearer shapes hide.
#include "engine/sdf.glsl"

uniform sampler2D iChannel0;

vec4 bounds() {
    return EVERYWHERE;
}

float sdf(vec2 p) {
    return -1e6;
}

vec4 paint(vec2 p) {
    return vec4(texture(iChannel0, p).rgb, 1.0);
}
