// How side/palette.glsl reaches the diorama. The diorama's colours were chosen to go with the rows
// below. Where the palette differs from a row, the colours of the same kind follow it.
#include "color.glsl"
#include "frame.glsl"

// The palette reads its stage from the frame, but the diorama shows two stages at once.
Frame palette_frame;
#define frame palette_frame
#include "stages.glsl"
#undef frame

void choose_palette_stage(int stage) {
    palette_frame = Frame(vec2(1.0), 1.0, 0.0, 0.0, float(stage), 0.0, 0.0);
}

// One of the palette's colours as it is, and as the diorama expects it.
struct Shift {
    vec3 now;
    int was;
};

Shift sky_top_shift(int s)    { return Shift(sky_top(),    by_stage(s, 0x86a5ee, 0x6f9496, 0x3fa6f0, 0x2a7ee0, 0x1c1650)); }
Shift sky_middle_shift(int s) { return Shift(sky_middle(), by_stage(s, 0xf0c3dc, 0xb4ccb8, 0x9bdcfa, 0x6cc4f6, 0x6a48ac)); }
Shift sky_low_shift(int s)    { return Shift(sky_low(),    by_stage(s, 0xffe9c9, 0xeef2d0, 0xe6fbe4, 0xc4f0ff, 0xffa3a0)); }
Shift far_hills_shift(int s)  { return Shift(far_hills(),  by_stage(s, 0xd3aedb, 0x9cb8a4, 0x9ccfe6, 0x9cd0f6, 0x9a62b4)); }
Shift mid_hills_shift(int s)  { return Shift(mid_hills(),  by_stage(s, 0xb0a3da, 0x7ca090, 0x84cfc0, 0x90bcf0, 0x694a9e)); }
Shift near_hills_shift(int s) { return Shift(near_hills(), by_stage(s, 0x8ab2c4, 0x5c8878, 0x62bb98, 0x80a8ec, 0x443a80)); }
Shift water_shift(int s)      { return Shift(water(),      by_stage(s, 0x74aef0, 0x4c9484, 0x3ab4ee, 0x9cc0f4, 0x5a62cc)); }
Shift cloud_lit_shift(int s)  { return Shift(cloud_lit(),  by_stage(s, 0xfff8f6, 0xc4d6c8, 0xffffff, 0xf6ffff, 0xb98bd0)); }
Shift cloud_dim_shift(int s)  { return Shift(cloud_dim(),  by_stage(s, 0xf9cdd8, 0x86a4a0, 0xcfeafc, 0xb9e8f6, 0xf2a3b8)); }
Shift sunlight_shift(int s)   { return Shift(sunlight(),   by_stage(s, 0xfff3d6, 0xf6f8dc, 0xfffde6, 0xffffff, 0xfff4dc)); }
Shift grass_shift(int s)      { return Shift(grass(),      by_stage(s, 0x86dc5a, 0xa6d843, 0x74dd3c, 0x58de8c, 0x4cc894)); }
Shift leaves_shift(int s)     { return Shift(leaves(),     by_stage(s, 0xffa9c4, 0x5c9c58, 0x3fbb5e, 0x35c2a8, 0x8f7cf0)); }
Shift earth_shift(int s)      { return Shift(earth(),      by_stage(s, 0xd9a271, 0x9a7650, 0xcf9f5f, 0xe0bd8c, 0x96688a)); }

// A small change multiplies the colour, as light would. After a large one it takes the new hue,
// and keeps only how much lighter or darker it was.
vec3 shifted(vec3 color, Shift shift) {
    const vec3 LUMA = vec3(0.3, 0.55, 0.15);
    vec3 was = RGB(shift.was);
    vec3 lit = color * ((shift.now + 0.04) / (was + 0.04));
    vec3 dyed = shift.now * (dot(color, LUMA) / dot(was, LUMA));
    return min(mix(lit, dyed, min(1.5 * distance(shift.now, was), 0.65)), 1.0);
}
