// How side/palette.glsl reaches the diorama. The diorama's colours were chosen to go with the rows
// below. Where the palette differs from a row, the colours of the same kind follow it.
#include "color.glsl"
#include "frame.glsl"

// The palette reads its stage from the frame, but the diorama shows two stages at once.
Frame palette_frame;
#define frame palette_frame
#include "side/palette.glsl"
#undef frame

void choose_palette_stage(int stage) {
    palette_frame = Frame(vec2(1.0), 1.0, 0.0, 0.0, float(stage), 0.0, 0.0);
}

int by_stage(int stage, int dawn, int morning, int noon, int afternoon, int dusk) {
    return stage == 0 ? dawn : stage == 1 ? morning : stage == 2 ? noon : stage == 3 ? afternoon : dusk;
}

// One of the palette's colours as it is, and as the diorama expects it.
struct Shift {
    vec3 now;
    int was;
};

Shift sky_top_shift(int s)    { return Shift(sky_top(),    by_stage(s, 0x86a5ee, 0x62b9dc, 0x3fa6f0, 0x2496d6, 0x1c1650)); }
Shift sky_middle_shift(int s) { return Shift(sky_middle(), by_stage(s, 0xf0c3dc, 0xd9eec8, 0x9bdcfa, 0x74dcea, 0x6a48ac)); }
Shift sky_low_shift(int s)    { return Shift(sky_low(),    by_stage(s, 0xffe9c9, 0xffd98a, 0xe6fbe4, 0xe6fffa, 0xffa3a0)); }
Shift far_hills_shift(int s)  { return Shift(far_hills(),  by_stage(s, 0xd3aedb, 0xebbb8a, 0x9ccfe6, 0xa5d3f2, 0x9a62b4)); }
Shift mid_hills_shift(int s)  { return Shift(mid_hills(),  by_stage(s, 0xb0a3da, 0xcdb478, 0x84cfc0, 0x86bcec, 0x694a9e)); }
Shift near_hills_shift(int s) { return Shift(near_hills(), by_stage(s, 0x8ab2c4, 0x9db26c, 0x62bb98, 0x6cb2d8, 0x443a80)); }
Shift water_shift(int s)      { return Shift(water(),      by_stage(s, 0x74aef0, 0x4fb8b4, 0x3ab4ee, 0x38b4ee, 0x5a62cc)); }
Shift cloud_lit_shift(int s)  { return Shift(cloud_lit(),  by_stage(s, 0xfff8f6, 0xfffdf0, 0xffffff, 0xf6ffff, 0xb98bd0)); }
Shift cloud_dim_shift(int s)  { return Shift(cloud_dim(),  by_stage(s, 0xf9cdd8, 0xffe2b4, 0xcfeafc, 0xb9e8f6, 0xf2a3b8)); }
Shift sunlight_shift(int s)   { return Shift(sunlight(),   by_stage(s, 0xfff3d6, 0xfffbdc, 0xfffde6, 0xffffff, 0xfff4dc)); }
Shift grass_shift(int s)      { return Shift(grass(),      by_stage(s, 0x86dc5a, 0xa6d843, 0x74dd3c, 0x58de8c, 0x4cc894)); }
Shift leaves_shift(int s)     { return Shift(leaves(),     by_stage(s, 0xffa9c4, 0xf5a544, 0x3fbb5e, 0x35c2a8, 0x8f7cf0)); }
Shift earth_shift(int s)      { return Shift(earth(),      by_stage(s, 0xd9a271, 0xc48f58, 0xcf9f5f, 0xe0bd8c, 0x96688a)); }

// A small change multiplies the colour, as light would. After a large one it takes the new hue,
// and keeps only how much lighter or darker it was.
vec3 shifted(vec3 color, Shift shift) {
    const vec3 LUMA = vec3(0.3, 0.55, 0.15);
    vec3 was = RGB(shift.was);
    vec3 lit = color * ((shift.now + 0.04) / (was + 0.04));
    vec3 dyed = shift.now * (dot(color, LUMA) / dot(was, LUMA));
    return min(mix(lit, dyed, min(1.5 * distance(shift.now, was), 0.65)), 1.0);
}
