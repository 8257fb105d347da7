// How a shape's quads reach the vertex shader, which reads them as raw words. Several quads share
// a GL instance, because a driver spends more on starting an instance than on a quad.
//
// A shape that is not cut has its own struct as its record, and several records to an instance.
// A cut shape has one: some of the cutter's rectangles, and then the values that they share.
#pragma once

#include "engine/shape/tape_glsl.h"

enum { MAX_QUADS_AN_INSTANCE = 8, MAX_INSTANCE_BYTES = 240 };

// Two corners in pixels, each with x in the low half and y in the high.
typedef struct {
    uint32_t top_left, bottom_right;
} PackedRect;

// The owner frees the tape.
typedef struct {
    Tape *tape; // or NULL
    int serial; // differs for each build, so that cuts are not mixed up; the owner sets it
    Hoisting hoisting;
    bool cut;
    bool snapped; // p is worked out from the whole pixel, and not interpolated
    size_t record_size;
    int records_an_instance, quads_a_record;
} ShapeLayout;

// Takes the tape, which may be NULL.
ShapeLayout shape_layout(const Shape *shape, Tape *tape);

// Writes a cut shape's record with empty rectangles. `varyings` are read only if it holds them.
void layout_begin_record(const ShapeLayout *layout, char *record, const void *instance,
                         const float *varyings);

// Whether a record's values are `at` and the varyings, as floats. If not, they are the struct.
static inline bool layout_holds_varyings(const ShapeLayout *layout) {
    return layout->cut && layout->hoisting.writes_fragment;
}

// Where in a record its values start.
static inline size_t layout_values_offset(const ShapeLayout *layout) {
    return layout->cut ? (size_t)layout->quads_a_record * sizeof(PackedRect) : 0;
}
