// A triangle of a mesh, or a line along an edge. Depths run from 0 at the back to 1 at the front.
//             place              form                           color.rg
//   triangle  two corners        the third, and two depths      the third depth, in 16 bits
//   line      its ends           radius, unused, two depths
// color.b: how far it faces the sun. style: material, stage, kind.
#include "quad.glsl"
#include "diorama/materials.glsl"

const int FACE = 0, CREASE = 1, OUTLINE = 2, LINE = 3;
const float HAIRLINE = 0.5; // the radius of a line that only smooths an edge

out vec4 v_color;
out vec4 v_line; // from the middle, along and across; then the half length and the radius

// The last two vertices coincide, which leaves one triangle of the quad.
float emit_face() {
    int corner = min(gl_VertexID, 2);
    emit_point(corner == 0 ? place.xy : corner == 1 ? place.zw : form.xy);
    v_line = vec4(0.0, 0.0, 0.0, 1.0);
    return corner == 0 ? form.z : corner == 1 ? form.w : dot(color.rg, vec2(256.0, 1.0) / 257.0);
}

float emit_line(float radius) {
    vec2 half_line = (place.zw - place.xy) / 2.0;
    float half_length = length(half_line);
    vec2 along = half_length > 0.001 ? half_line / half_length : vec2(1.0, 0.0);
    vec2 offset = (quad_corner() * 2.0 - 1.0) * (vec2(half_length, 0.0) + radius + 0.5);
    emit_point(place.xy + half_line + along * offset.x + vec2(-along.y, along.x) * offset.y);
    v_line = vec4(offset, half_length, radius);
    return mix(form.z, form.w, quad_corner().x);
}

void main() {
    int material = int(style.x), stage = int(style.y), kind = int(style.z);
    float width = kind == OUTLINE ? outline_width(material) : float(kind == LINE);
    float depth = kind == FACE ? emit_face() : emit_line(max(width * form.x, HAIRLINE));
    gl_Position.z = 1.0 - 2.0 * depth;
    v_color = premultiplied(paint(material, stage, color.b, kind == OUTLINE && width > 0.0));
}
