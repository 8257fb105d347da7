#include "engine/cut/plan.h"

static bool is_cut(const Plan *plan, size_t batch) {
    return batch < plan->batches.count && plan->batches.items[batch].layout->cut;
}

static bool trims_sprites(const Plan *plan, const Batch *batch) {
    return batch->shape == &SPRITE_SHAPE && !plan->culler.uncut;
}

static bool cull(Plan *plan, const DrawList *list) {
    Culler *culler = &plan->culler;
    culler_begin(culler, list);
    int layer = 0;
    for (size_t i = list->batches.count; i-- > 0; layer += !is_cut(plan, i)) {
        PlannedBatch *planned = &plan->batches.items[i];
        const Batch *batch = &list->batches.items[i];
        double start = plan->clock ? plan->clock() : 0;
        int nearer_quads = culler->quads;
        planned->first_byte = culler->records.count;
        planned->nearer_fills = culler->fills.count;
        if (is_cut(plan, i)) culler_add_shapes(culler, batch, planned->layout, layer);
        if (trims_sprites(plan, batch)) culler_add_sprites(culler, batch);
        planned->bytes = culler->records.count - planned->first_byte;
        planned->quads = culler->quads - nearer_quads;
        if (plan->clock) planned->seconds = plan->clock() - start;
    }
    return culler_end(culler, is_cut(plan, 0));
}

// The culler's records are nearest first, so they are copied in reverse.
static bool add_call(Plan *plan, Batch batch, int quads, const char *records, size_t size) {
    if (!batch.count) return true;
    batch.offset = plan->bytes.count;
    char *to = array_extend(&plan->bytes, (size_t)batch.count * size);
    for (size_t i = (size_t)batch.count; to && i-- > 0; to += size)
        memcpy(to, records + i * size, size);
    return to && array_push(&plan->calls, (DrawCall){batch, quads, true});
}

// Of the layer that starts with batch `first`.
static bool add_fills(Plan *plan, size_t first) {
    const PlannedBatch *batches = plan->batches.items;
    size_t last = first;
    while (is_cut(plan, last + 1))
        last++;
    size_t from = batches[last].nearer_fills,
           to = first ? batches[first - 1].nearer_fills : plan->culler.fills.count;
    int count = (int)(to - from);
    return add_call(plan, (Batch){&FILL_SHAPE, 1, DRAW_REPLACE, .count = count}, count,
                    (const char *)(plan->culler.fills.items + from), sizeof(Fill));
}

static bool add_batch(Plan *plan, Batch batch, size_t number) {
    const PlannedBatch *planned = &plan->batches.items[number];
    bool cut = is_cut(plan, number);
    if (!cut && !trims_sprites(plan, &batch))
        return array_push(&plan->calls, (DrawCall){batch, batch.count});
    if (cut && (number == 0 || !is_cut(plan, number - 1)) && !add_fills(plan, number)) return false;
    if (cut) batch.mode = DRAW_OVER;
    batch.count = (int)(planned->bytes / planned->layout->record_size);
    return add_call(plan, batch, planned->quads, plan->culler.records.items + planned->first_byte,
                    planned->layout->record_size);
}

bool plan_build(Plan *plan, const DrawList *list) {
    plan->calls.count = plan->bytes.count = 0;
    bool good = cull(plan, list) && array_reserve(&plan->calls, 2 * list->batches.capacity) &&
                array_reserve(&plan->bytes, plan->culler.records.capacity +
                                                plan->culler.fills.capacity * sizeof(Fill));
    for (size_t i = 0; good && i < list->batches.count; i++)
        good = add_batch(plan, list->batches.items[i], i);
    return good;
}

void plan_free(Plan *plan) {
    culler_free(&plan->culler);
    array_free(&plan->batches);
    array_free(&plan->calls);
    array_free(&plan->bytes);
}
