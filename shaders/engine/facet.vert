// A triangle of a mesh, or a line along an edge. The client's file comes first, and defines
// material_color() and outline_width().
#include "engine/quad.glsl"

in vec3 a, b, c; // corners, with depths from 0 at the back to 1 at the front; a line has two
in float radius; // of a line
in float light;  // how far it faces the sun, from 0 to 1
in int material, palette;
in bool is_face, is_outline;
in bool is_opaque; // the renderer leaves out what lies behind it, so its alpha must be 1

out vec4 v_color;
out vec4 v_line; // from the middle, along and across; then the half length and the radius

const float HAIRLINE = 0.5; // the radius of a line that only smooths an edge

// The last two vertices coincide, which leaves one triangle of the quad.
vec3 face_corner() {
    v_line = vec4(0.0, 0.0, 0.0, 1.0);
    return quad_corner().y > 0.0 ? c : quad_corner().x > 0.0 ? b : a;
}

vec3 line_corner(float reach) {
    vec2 half_line = (b.xy - a.xy) / 2.0;
    float half_length = length(half_line);
    vec2 along = half_length > 0.001 ? half_line / half_length : vec2(1.0, 0.0);
    vec2 offset = (quad_corner() * 2.0 - 1.0) * (vec2(half_length, 0.0) + reach + 0.5);
    v_line = vec4(offset, half_length, reach);
    vec2 pixel = a.xy + half_line + along * offset.x + vec2(-along.y, along.x) * offset.y;
    return vec3(pixel, mix(a.z, b.z, quad_corner().x));
}

void emit() {
    float width = is_outline ? outline_width(material) : 1.0;
    vec3 corner = is_face ? face_corner() : line_corner(max(width * radius, HAIRLINE));
    emit_point(corner.xy);
    gl_Position.z = 1.0 - 2.0 * corner.z;
    vec4 color = material_color(material, palette, light, is_outline && width > 0.0);
    if (is_opaque) color.a = 1.0;
    v_color = vec4(color.rgb * color.a, color.a);
}
