#include "engine/shape/shape_layout.h"

#include <assert.h>

// Each attribute adds to the time that a driver takes to compile, so only short records go more
// than two to an instance.
enum { USUAL_INSTANCE_BYTES = 144, MAX_QUADS_A_RECORD = 4 };

static void lay_out_whole(ShapeLayout *layout, size_t size) {
    int records = MAX_QUADS_AN_INSTANCE;
    while (records > 1 &&
           (size_t)records * size > (records > 2 ? USUAL_INSTANCE_BYTES : MAX_INSTANCE_BYTES))
        records /= 2;
    layout->record_size = size;
    layout->records_an_instance = records;
    layout->quads_a_record = 1;
}

static void lay_out_cut(ShapeLayout *layout, size_t size) {
    if (layout_holds_varyings(layout))
        size = sizeof(vec2s) + (size_t)layout->hoisting.varying_count * sizeof(float);
    int quads = MAX_QUADS_A_RECORD;
    while (size + (size_t)quads * sizeof(PackedRect) > MAX_INSTANCE_BYTES)
        quads /= 2;
    layout->record_size = size + (size_t)quads * sizeof(PackedRect);
    layout->records_an_instance = 1;
    layout->quads_a_record = quads;
    layout->snapped = tape_may_jump(layout->tape);
}

ShapeLayout shape_layout(const Shape *shape, Tape *tape) {
    assert(shape->params.size % 4 == 0 && shape->params.size <= MAX_PARAM_BYTES);
    ShapeLayout layout = {tape, .cut = tape && !shape->small};
    if (tape && !tape_plan_hoisting(tape, !layout.cut, &layout.hoisting)) {
        free(tape);
        layout = (ShapeLayout){0};
    }
    (layout.cut ? lay_out_cut : lay_out_whole)(&layout, shape->params.size);
    return layout;
}

void layout_begin_record(const ShapeLayout *layout, char *record, const void *instance,
                         const float *varyings) {
    size_t start = layout_values_offset(layout), size = layout->record_size - start,
           own = layout_holds_varyings(layout) ? sizeof(vec2s) : size;
    memset(record, 0, start);
    memcpy(record + start, instance, own);
    memcpy(record + start + own, varyings, size - own);
}
