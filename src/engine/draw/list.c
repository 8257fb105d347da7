#include "engine/draw/list.h"

#include <assert.h>
#include <stdlib.h>

// More than any view needs, so that play allocates once.
enum { FIRST_CAPACITY = 8192 };

void draw_list_begin(DrawList *list, int width, int height) {
    list->frame = (FrameUniforms){
        .clip = {0, 0, (float)width, (float)height},
        .width = (float)width,
        .height = (float)height,
        .scale = 1,
        .motion = 1,
    };
    list->background = (Color){0};
    list->batch_count = list->scene_batches = list->count = list->riders = 0;
    list->overflowed = false;
}

void draw_list_free(DrawList *list) {
    free(list->instances);
    *list = (DrawList){0};
}

static bool grow(DrawList *list) {
    int capacity = list->capacity ? list->capacity * 2 : FIRST_CAPACITY;
    Instance *instances = realloc(list->instances, (size_t)capacity * sizeof *instances);
    if (!instances) return false;
    list->instances = instances;
    list->capacity = capacity;
    return true;
}

static Batch *add_batch(DrawList *list, Batch batch) {
    assert(batch.quads > 0 && batch.quads <= MAX_INSTANCE_QUADS);
    if (list->batch_count == MAX_BATCHES) {
        list->overflowed = true;
        return NULL;
    }
    list->batches[list->batch_count] = batch;
    return &list->batches[list->batch_count++];
}

static Batch *last_batch(DrawList *list, Shape shape) {
    if (list->batch_count == list->scene_batches) return NULL;
    Batch *batch = &list->batches[list->batch_count - 1];
    return batch->shape == shape ? batch : NULL;
}

Instance *draw_instances(DrawList *list, Shape shape, int quads, int count) {
    if (count == 0) return NULL;
    while (!list->overflowed && count > list->capacity - list->count)
        list->overflowed = !grow(list);
    Batch *batch = last_batch(list, shape);
    if (!batch || batch->quads != quads)
        batch = add_batch(list, (Batch){shape, quads, .first = list->count});
    if (!batch || list->overflowed) return NULL;
    batch->count += count;
    list->count += count;
    return &list->instances[list->count - count];
}

void draw_instance(DrawList *list, Shape shape, int quads, Instance instance) {
    Instance *place = draw_instances(list, shape, quads, 1);
    if (place) *place = instance;
}

void draw_again(DrawList *list, Shape last, Shape shape, int quads) {
    const Batch *batch = last_batch(list, last);
    if (batch) add_batch(list, (Batch){shape, quads, batch->first, batch->count});
}
