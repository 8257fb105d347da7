#include "engine/cut/plan.h"

#include <math.h>

// What one more quad costs, in pixels of the kind.
static const float SHADED_QUAD_COST = 110, FILL_QUAD_COST = 2000, SPRITE_QUAD_COST = 600;

// Any more than this in a pass are drawn whole, so that the time grows only with the count.
enum { MAX_CUT_INSTANCES = 256, USUAL_QUADS = 8192, REGIONS_AT_ONCE = 16 };
enum { NO_LAYER = -1, ANY_LAYER = -2 };
static const float FURTHEST_PIXEL = 1 << 22;

typedef struct {
    Plan *plan;
    int instance;
    vec2s at;
    bool is_furthest;
    int x, y;        // `at`, rounded
    PixelRect limit; // what is visible of its bounds, from there
    const Region *region;
} Placement;

static void keep_shaded(void *context, PixelRect rect) {
    const Placement *p = context;
    p->plan->failed |= !array_push(&p->plan->quads, (ShadedQuad){rect, p->instance});
}

static Rect in_floats(PixelRect rect) {
    return (Rect){(float)rect.left, (float)rect.top, (float)rect.right, (float)rect.bottom};
}

static void push_fill(void *context, PixelRect rect) {
    const Placement *p = context;
    Fill fill = {in_floats(rect), p->region->color, p->region->across, p->region->down, 1};
    for (int i = 0; i < 3; i++)
        fill.color.raw[i] += fill.across.raw[i] * (fill.rect.left - p->at.x) +
                             fill.down.raw[i] * (fill.rect.top - p->at.y);
    p->plan->failed |= !array_push(&p->plan->fills, fill);
}

static void keep_fill(void *context, PixelRect rect) {
    const Placement *p = context;
    sprite_mask_clip(&p->plan->mask, (MaskedArea){rect},
                     &(Clipping){FILL_QUAD_COST, ANY_LAYER, push_fill, context});
}

static PixelRect placed(const Placement *p, PixelRect rect) {
    return rect_moved(rect_intersection(rect, p->limit), p->x, p->y);
}

// Neighbouring regions meet much the same occluders, so those are looked up for several at once.
static void clip_regions(Placement *p, const Region *regions, size_t count, int layer) {
    const Clipping shaded = {SHADED_QUAD_COST, layer, keep_shaded, p},
                   filled = {FILL_QUAD_COST, ANY_LAYER, keep_fill, p};
    PixelRect area = regions->rect;
    for (size_t i = 1; i < count; i++)
        area = rect_union(area, regions[i].rect);
    if (rect_is_empty(placed(p, area))) return;
    occlusion_focus(&p->plan->occlusion, placed(p, area));
    for (p->region = regions; p->region < regions + count; p->region++) {
        PixelRect rect = placed(p, p->region->rect);
        if (!rect_is_empty(rect))
            occlusion_clip(&p->plan->occlusion, rect,
                           p->region->kind == REGION_FILL ? &filled : &shaded);
    }
}

static void place_cut(Placement *p, const Cut *cut, int layer) {
    const Region *regions = p->plan->cache.regions.items + cut->first;
    for (size_t i = 0; i < cut->count; i += REGIONS_AT_ONCE)
        clip_regions(p, regions + i,
                     cut->count - i < REGIONS_AT_ONCE ? cut->count - i : REGIONS_AT_ONCE, layer);
    size_t before = p->plan->occlusion.occluders.count;
    for (const Region *region = regions; region < regions + cut->count; region++) {
        Occluder occluder = {placed(p, region->rect),
                             region->kind == REGION_FILL ? layer : NO_LAYER};
        if (region->kind != REGION_BLENDED && !rect_is_empty(occluder.rect))
            occlusion_add(&p->plan->occlusion, occluder,
                          p->plan->occlusion.occluders.count == before);
    }
}

static void clip_alone(Plan *plan, PixelRect rect, Clipping clipping) {
    if (rect_is_empty(rect)) return;
    occlusion_focus(&plan->occlusion, rect);
    occlusion_clip(&plan->occlusion, rect, &clipping);
}

// A fill of one colour over the whole frame is cheapest as a clear, whatever lies over it.
static bool becomes_clear(const Placement *p, const Cut *cut, PixelRect frame) {
    const Region *only = p->plan->cache.regions.items + cut->first;
    if (!p->is_furthest || cut->count != 1 || only->kind != REGION_FILL ||
        rect_area(placed(p, only->rect)) < rect_area(frame))
        return false;
    for (int i = 0; i < 3; i++)
        if (only->across.raw[i] != 0 || only->down.raw[i] != 0) return false;
    p->plan->clear =
        (Color){unit_byte(only->color.r), unit_byte(only->color.g), unit_byte(only->color.b), 255};
    return true;
}

static void plan_instance(Placement *p, const Tape *tape, const TapeInputs *inputs, float scale,
                          PixelRect frame, int layer) {
    Plan *plan = p->plan;
    if (!(fabsf(p->at.x) < FURTHEST_PIXEL && fabsf(p->at.y) < FURTHEST_PIXEL && scale > 0)) return;
    p->x = (int)lrintf(p->at.x);
    p->y = (int)lrintf(p->at.y);
    p->limit = rect_moved(frame, -p->x, -p->y);
    if (plan->uncut || ++plan->instances_cut > MAX_CUT_INSTANCES) {
        classifier_begin(&plan->cache.cutter.classifier, tape, inputs, scale);
        clip_alone(plan, placed(p, classifier_bounds(&plan->cache.cutter.classifier)),
                   (Clipping){SHADED_QUAD_COST, layer, keep_shaded, p});
        return;
    }
    const Cut *cut = cut_cache_get(&plan->cache, tape, inputs, scale, p->limit);
    if (cut) p->limit = rect_intersection(p->limit, cut->bounds);
    if (cut && !becomes_clear(p, cut, frame)) place_cut(p, cut, layer);
    plan->failed |= !cut;
}

static PixelRect frame_of(const DrawList *list) {
    return (PixelRect){0, 0, (int)list->width, (int)list->height};
}

static void plan_batch(Plan *plan, const DrawList *list, const Batch *batch, const Tape *tape,
                       int layer) {
    TapeInputs inputs;
    tape_read_uniforms(tape, list, batch->scale, &inputs);
    for (int i = batch->count - 1; i >= 0; i--) {
        const void *instance = batch_instance(list, batch, i);
        tape_read_params(tape, instance, &inputs);
        plan_instance(
            &(Placement){plan, i, *(const vec2s *)instance, i == 0 && batch == list->batches.items},
            tape, &inputs, batch->scale, frame_of(list), layer);
    }
}

static void plan_sprites(Plan *plan, const DrawList *list, const Batch *batch) {
    if (!plan->mask.words.count)
        plan->failed |= !sprite_mask_begin(&plan->mask, (int)list->width, (int)list->height);
    Placement placement = {plan};
    const Clipping clipping = {SPRITE_QUAD_COST, ANY_LAYER, keep_shaded, &placement};
    for (placement.instance = batch->count - 1; placement.instance >= 0; placement.instance--) {
        const SpriteQuad *sprite = batch_instance(list, batch, placement.instance);
        sprite_mask_clip(&plan->mask, sprite_area(sprite, list->silhouettes, frame_of(list)),
                         &clipping);
    }
}

// The background is the furthest fill of all, unless there is no layer to draw it with.
static void plan_background(Plan *plan, const DrawList *list) {
    if (plan->clear.a) return;
    Color color = plan->clear = list->background;
    if (!color.a || !list->batches.count || !plan->batches.items->tape) return;
    plan->clear = (Color){0};
    Region region = {.color = {{color.r / 255.0f, color.g / 255.0f, color.b / 255.0f}}};
    Placement placement = {plan, .region = &region};
    clip_alone(plan, frame_of(list), (Clipping){FILL_QUAD_COST, ANY_LAYER, keep_fill, &placement});
    plan->batches.items->fills = plan->fills.count;
}

// Returns room for the call's records, or NULL if there are none.
static char *add_call(Plan *plan, Batch batch, size_t record_size) {
    batch.offset = plan->bytes.count;
    char *records =
        batch.count ? array_extend(&plan->bytes, (size_t)batch.count * record_size) : NULL;
    if (batch.count) plan->failed |= !records || !array_push(&plan->calls, (DrawCall){batch, true});
    return records;
}

// Of the layer that starts with batch `first`.
static void add_fills(Plan *plan, size_t first) {
    const PlannedBatch *batches = plan->batches.items;
    size_t end = first;
    while (end < plan->batches.count && batches[end].tape)
        end++;
    size_t from = end < plan->batches.count ? batches[end].fills : 0, to = batches[first].fills;
    Fill *fills = (Fill *)add_call(
        plan, (Batch){&FILL_SHAPE, 1, DRAW_REPLACE, .count = (int)(to - from)}, sizeof(Fill));
    while (fills && to > from)
        *fills++ = plan->fills.items[--to];
}

static void add_shaded(Plan *plan, const DrawList *list, size_t number) {
    const Batch *batch = &list->batches.items[number];
    size_t from = number + 1 < plan->batches.count ? plan->batches.items[number + 1].quads : 0;
    size_t to = plan->batches.items[number].quads, size = batch->shape->params.size;
    char *record =
        add_call(plan, (Batch){batch->shape, batch->scale, DRAW_OVER, .count = (int)(to - from)},
                 sizeof(Rect) + size);
    for (; record && to > from; record += sizeof(Rect) + size) {
        ShadedQuad quad = plan->quads.items[--to];
        *(Rect *)record = in_floats(quad.rect);
        memcpy(record + sizeof(Rect), batch_instance(list, batch, quad.instance), size);
    }
}

static void add_sprites(Plan *plan, const DrawList *list, size_t number) {
    const Batch *batch = &list->batches.items[number];
    size_t from = number + 1 < plan->batches.count ? plan->batches.items[number + 1].quads : 0;
    size_t to = plan->batches.items[number].quads;
    SpriteQuad *part = (SpriteQuad *)add_call(
        plan, (Batch){&SPRITE_SHAPE, 1, batch->mode, .count = (int)(to - from)}, sizeof *part);
    for (; part && to > from; part++) {
        ShadedQuad quad = plan->quads.items[--to];
        *part = sprite_part(batch_instance(list, batch, quad.instance), in_floats(quad.rect));
    }
}

static bool trims_sprites(const Plan *plan, const Batch *batch) {
    return batch->shape == &SPRITE_SHAPE && !plan->uncut;
}

bool plan_build(Plan *plan, const DrawList *list) {
    PlannedBatch *batches = plan->batches.items;
    plan->calls.count = plan->bytes.count = plan->quads.count = plan->fills.count = 0;
    plan->instances_cut = 0;
    plan->clear = (Color){0};
    plan->failed = !array_reserve(&plan->quads, USUAL_QUADS) ||
                   !array_reserve(&plan->fills, USUAL_QUADS) ||
                   !array_reserve(&plan->bytes, USUAL_QUADS * sizeof(Fill)) ||
                   !array_reserve(&plan->calls, 2 * list->batches.capacity);
    cut_cache_next_pass(&plan->cache);
    occlusion_clear(&plan->occlusion);
    plan->mask.words.count = 0;
    for (size_t i = list->batches.count, layer = 0; i-- > 0; layer += !batches[i].tape) {
        double start = plan->clock ? plan->clock() : 0;
        if (batches[i].tape)
            plan_batch(plan, list, &list->batches.items[i], batches[i].tape, (int)layer);
        else if (trims_sprites(plan, &list->batches.items[i]))
            plan_sprites(plan, list, &list->batches.items[i]);
        if (plan->clock) batches[i].seconds = plan->clock() - start;
        batches[i].quads = plan->quads.count;
        batches[i].fills = plan->fills.count;
    }
    plan_background(plan, list);
    for (size_t i = 0; i < list->batches.count; i++) {
        if (batches[i].tape && (i == 0 || !batches[i - 1].tape)) add_fills(plan, i);
        if (batches[i].tape)
            add_shaded(plan, list, i);
        else if (trims_sprites(plan, &list->batches.items[i]))
            add_sprites(plan, list, i);
        else
            plan->failed |= !array_push(&plan->calls, (DrawCall){list->batches.items[i]});
    }
    return !plan->failed && !plan->occlusion.failed;
}

void plan_free(Plan *plan) {
    cut_cache_free(&plan->cache);
    occlusion_free(&plan->occlusion);
    array_free(&plan->batches);
    array_free(&plan->calls);
    array_free(&plan->bytes);
    array_free(&plan->quads);
    array_free(&plan->fills);
    array_free(&plan->mask.words);
}
