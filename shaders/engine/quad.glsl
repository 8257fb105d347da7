// The start of every vertex shader. Positions are in pixels, with y downwards.

uniform vec2 target_size;
uniform int quad_count;

out vec2 v_corner; // for the debug view of outlines

// Several quads share an instance. This says which of them the vertex belongs to.
int quad_number() {
    return gl_VertexID >> 2;
}

// (0, 0) at the top left and (1, 1) at the bottom right.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
}

void emit_point(vec2 pixel) {
    v_corner = quad_corner();
    gl_Position = vec4(pixel * (vec2(2.0, -2.0) / target_size) + vec2(-1.0, 1.0), 0.0, 1.0);
}

// Puts this vertex on its corner of an axis-aligned rectangle, and returns that pixel.
vec2 emit_rect(vec4 rect) {
    vec2 pixel = clamp(mix(rect.xy, max(rect.xy, rect.zw), quad_corner()), vec2(0.0), target_size);
    emit_point(pixel);
    return pixel;
}

// The last instance may have room for more quads than there are.
void drop_padding(int records_an_instance) {
    if (gl_InstanceID * records_an_instance + quad_number() >= quad_count) emit_point(vec2(0.0));
}
