// Each band as a plain step, as high as it is in the middle. The edge pass mends the corners.
// The sky is left to the clear, whose colour is in `color`, unless that is not the sky's.
#include "original/rainbow.glsl"

out vec4 v_color;

void main() {
    int band = quad_number() - 1;
    vec2 radii = vec2(disc_radius(band), disc_radius(band + 1));
    float across = place.y - form.x;
    vec2 rows = min(round(form.y - sqrt(max(radii * radii - across * across, 0.0))), place.w);
    vec4 quad = vec4(place.x, rows.x, place.z, rows.y);
    bool paints_sky = gl_InstanceID == 0 && distance(color.rgb, SKY) > 0.002;
    if (band < 0) quad = paints_sky ? frame.clip : vec4(0.0);
    emit_rect(quad.xy, quad.zw);
    v_color = vec4(disc_color(band), 1.0);
}
