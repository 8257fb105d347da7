// The plain parts of the sky, five quads to an instance.
#include "original/rainbow.glsl"

out vec4 v_color;

// A band as a plain step, as high as it is in the middle. The edge pass mends the corners.
vec4 band_step(int band) {
    vec2 radii = vec2(disc_radius(band), disc_radius(band + 1));
    float across = place.y - form.x;
    vec2 rows = min(round(form.y - sqrt(max(radii * radii - across * across, 0.0))), place.w);
    return vec4(place.x, max(rows.x, frame.clip.y), place.z, min(rows.y, frame.clip.w));
}

// The sky, then the border above, below, left and right of it. `color` is what the frame has been
// cleared to, if anything, and a sky of that colour is left alone.
vec4 backing(int number, vec4 strip, vec2 size) {
    bool cleared = distance(color, vec4(SKY, 1.0)) < 0.002;
    return number == 0 ? (cleared ? vec4(0.0) : strip)
         : number == 1 ? vec4(0.0, 0.0, size.x, strip.y)
         : number == 2 ? vec4(0.0, strip.w, size)
         : number == 3 ? vec4(0.0, strip.yxw) : vec4(strip.zy, size.x, strip.w);
}

void main() {
    int number = quad_number();
    vec4 band = band_step(number), behind = backing(number, frame.clip, frame.size);
    vec4 quad = gl_InstanceID == 0 ? behind : band;
    emit_point(mix(quad.xy, max(quad.xy, quad.zw), quad_corner()));
    v_color = vec4(gl_InstanceID > 0 ? disc_color(number) : number == 0 ? SKY : INK, 1.0);
}
