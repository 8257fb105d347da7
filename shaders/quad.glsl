// The start of every vertex shader: an instance's numbers, and the ways to turn them into quads.
#include "frame.glsl"

// Each shape gives these its own meaning.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 form;
layout(location = 2) in vec4 color; // 0 to 1
layout(location = 3) in vec4 style; // whole numbers, 0 to 255

out vec2 v_corner; // for the debug view of outlines

// Which of its instance's quads this vertex belongs to.
int quad_number() {
    return gl_VertexID >> 2;
}

// (0, 0) at the top left and (1, 1) at the bottom right.
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
}

void emit_point(vec2 pixel) {
    v_corner = quad_corner();
    gl_Position = frame.projection * vec4(pixel, 0.0, 1.0);
}

// Puts this vertex on its corner of an upright rectangle, and returns that pixel. Upright quads
// whose varyings are not `flat` are the cheapest thing to draw: see docs/performance.md.
vec2 emit_rect(vec2 from, vec2 to) {
    vec2 pixel = clamp(mix(from, max(from, to), quad_corner()), frame.clip.xy, frame.clip.zw);
    emit_point(pixel);
    return pixel;
}

// The half size of the upright rectangle around a turned one.
vec2 turned_reach(vec2 half_size, vec2 turn) {
    return abs(turn.x) * half_size + abs(turn.y) * half_size.yx;
}

vec4 premultiplied(vec4 paint) {
    return vec4(paint.rgb * paint.a, paint.a);
}
