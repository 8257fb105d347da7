// A cloud, or with style.x 1 the sun. place: where it stands, and its half width.
// form.xyz: the sizes of its puffs. color.a: its opacity.
#include "quad.glsl"
#include "side/cloud.glsl"
#include "side/palette.glsl"

out vec4 v_at; // in half widths, how sharp the edge is, and 1 for the sun
out vec4 v_color;
out vec3 v_puffs;

void main() {
    float sun = style.x;
    vec4 bounds = mix(CLOUD_BOUNDS, vec4(-1.0, -1.0, 1.0, 1.0), sun) * place.z + place.xyxy;
    vec2 at = (emit_rect(bounds.xy, bounds.zw) - place.xy) / place.z;
    v_at = vec4(at, min(place.z, 36.0), sun);
    v_color = vec4(mix(mix(cloud_dim(), cloud_lit(), 0.15 - 1.3 * at.y), sunlight(), sun), color.a);
    v_puffs = form.xyz;
}
