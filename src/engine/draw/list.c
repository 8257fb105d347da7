#include "engine/draw/list.h"

#include <string.h>

// More than a usual frame needs, so that a list allocates once.
enum { USUAL_BYTES = 1 << 18, USUAL_BATCHES = 64 };

void draw_list_begin(DrawList *list, int width, int height) {
    list->width = (float)width;
    list->height = (float)height;
    list->background = (Color){0};
    list->scale = 1;
    list->mode = DRAW_OVER;
    list->batches.count = list->bytes.count = list->uniforms.count = 0;
    list->count = 0;
    list->overflowed =
        !array_reserve(&list->bytes, USUAL_BYTES) || !array_reserve(&list->batches, USUAL_BATCHES);
}

void draw_list_free(DrawList *list) {
    array_free(&list->batches);
    array_free(&list->bytes);
    array_free(&list->uniforms);
}

void draw_set_uniforms(DrawList *list, const Params *params, const void *values) {
    for (const Param *param = params->list; param->name; param++) {
        Uniform uniform = {param->name};
        param_read(param, values, uniform.value);
        list->overflowed |= !array_push(&list->uniforms, uniform);
    }
}

const float *draw_list_uniform(const DrawList *list, const char *name) {
    for (size_t i = list->uniforms.count; i-- > 0;)
        if (strcmp(list->uniforms.items[i].name, name) == 0) return list->uniforms.items[i].value;
    return NULL;
}

static Batch *batch_for(DrawList *list, const Shape *shape, float scale) {
    Batch *last = list->batches.count ? &list->batches.items[list->batches.count - 1] : NULL;
    if (last && last->shape == shape && last->scale == scale && last->mode == list->mode)
        return last;
    last = array_extend(&list->batches, 1);
    if (last) *last = (Batch){shape, scale, list->mode, list->bytes.count};
    return last;
}

void *draw_shapes(DrawList *list, const Shape *shape, float scale, int count) {
    Batch *batch = count > 0 ? batch_for(list, shape, scale) : NULL;
    char *instances = batch ? array_extend(&list->bytes, (size_t)count * shape->params.size) : NULL;
    list->overflowed |= count > 0 && !instances;
    if (!instances) return NULL;
    batch->count += count;
    list->count += count;
    return instances;
}

void draw_shape(DrawList *list, const Shape *shape, const void *instance) {
    void *place = draw_shapes(list, shape, list->scale, 1);
    if (place) memcpy(place, instance, shape->params.size);
}
