// Writes a tape as GLSL, with each operation moved to where it runs least often, so that a shape's
// author need not think about it. What changes only with the frame runs on the CPU. What changes
// only with the instance runs there too if the shape is cut, and is kept with the cut; for a small
// shape it runs in the vertex shader.
#pragma once

#include "engine/base/string_builder.h"
#include "engine/shape/tape.h"

// Well within what ES 3.0 promises: 224 vectors of uniforms and 15 of varyings.
enum { MAX_HOISTED_UNIFORMS = 4 * 128, MAX_HOISTED_VARYINGS = 4 * 13 };

// The values that a later stage reads, in the order of `uniform vec4 hoisted[]` and the varyings.
typedef struct {
    NodeId uniforms[MAX_HOISTED_UNIFORMS], varyings[MAX_HOISTED_VARYINGS];
    int uniform_count, varying_count;
    Rate first_varying;   // what changes more slowly is a uniform
    bool writes_fragment; // or else that stage runs the shape's own text
} Hoisting;

// False if the tape is to run in the vertex shader, and does not fit there.
bool tape_plan_hoisting(const Tape *tape, bool in_vertex, Hoisting *hoisting);

// Defines bounds(), which also sets the varyings `v_hoistedN`.
// Parameter N is the global `param_N`.
void tape_write_vertex(StringBuilder *out, const Tape *tape, const Hoisting *hoisting,
                       const Params *params);

// Defines shade().
void tape_write_fragment(StringBuilder *out, const Tape *tape, const Hoisting *hoisting);
