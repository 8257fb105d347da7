#include "engine/cut/culler.h"

#include <math.h>

// What one more quad costs, in pixels of the kind.
static const float FILL_QUAD_COST = 2000, SPRITE_QUAD_COST = 600;

// Any more than this in a pass are drawn whole, so that the time grows only with the count.
enum { MAX_CUT_INSTANCES = 256, USUAL_QUADS = 8192, REGIONS_AT_ONCE = 16 };
enum { NO_LAYER = -1, ANY_LAYER = -2 };
static const float FURTHEST_PIXEL = 1 << 22;

// One instance, while its quads are being found.
typedef struct {
    Culler *culler;
    const void *instance;
    const ShapeLayout *layout;
    int layer;
    vec2s at;
    int x, y;              // `at`, rounded
    PixelRect limit;       // what is visible of its bounds, from there
    const float *varyings; // for its records
    int room;              // for more quads in the last of them
    const Region *region;  // being clipped
} Placement;

static PixelRect frame_of(const Culler *c) {
    return (PixelRect){0, 0, (int)c->list->width, (int)c->list->height};
}

static Rect in_floats(PixelRect rect) {
    return (Rect){(float)rect.left, (float)rect.top, (float)rect.right, (float)rect.bottom};
}

static char *add_record(Culler *c, size_t size) {
    char *record = array_extend(&c->records, size);
    c->failed |= !record;
    return record;
}

static void count_quad(Culler *c, PixelRect rect) {
    c->quads++;
    c->pixels += rect_area(rect);
}

// A record's spare quads stay empty.
static void keep_shaded(void *context, PixelRect rect) {
    Placement *p = context;
    const ShapeLayout *layout = p->layout;
    if (!p->room) {
        char *fresh = add_record(p->culler, layout->record_size);
        if (!fresh) return;
        layout_begin_record(layout, fresh, p->instance, p->varyings);
        p->room = layout->quads_a_record;
    }
    char *record = p->culler->records.items + p->culler->records.count - layout->record_size;
    ((PackedRect *)record)[--p->room] =
        (PackedRect){(uint32_t)rect.left | (uint32_t)rect.top << 16,
                     (uint32_t)rect.right | (uint32_t)rect.bottom << 16};
    count_quad(p->culler, rect);
}

static void keep_sprite(void *context, PixelRect rect) {
    const Placement *p = context;
    SpriteQuad *part = (SpriteQuad *)add_record(p->culler, sizeof *part);
    if (part) *part = sprite_part(p->instance, in_floats(rect));
    count_quad(p->culler, rect);
}

static void push_fill(void *context, PixelRect rect) {
    const Placement *p = context;
    Fill fill = {in_floats(rect), p->region->color, p->region->across, p->region->down, 1};
    for (int i = 0; i < 3; i++)
        fill.color.raw[i] += fill.across.raw[i] * (fill.rect.left - p->at.x) +
                             fill.down.raw[i] * (fill.rect.top - p->at.y);
    p->culler->failed |= !array_push(&p->culler->fills, fill);
}

static void keep_fill(void *context, PixelRect rect) {
    const Placement *p = context;
    sprite_mask_clip(&p->culler->mask, (MaskedArea){rect},
                     &(Clipping){FILL_QUAD_COST, ANY_LAYER, push_fill, context});
}

static PixelRect placed(const Placement *p, PixelRect rect) {
    return rect_moved(rect_intersection(rect, p->limit), p->x, p->y);
}

// Neighbouring regions meet much the same occluders, so those are looked up for several at once.
static void clip_regions(Placement *p, const Region *regions, size_t count) {
    const Clipping shaded = {SHADED_QUAD_COST, p->layer, keep_shaded, p},
                   filled = {FILL_QUAD_COST, ANY_LAYER, keep_fill, p};
    PixelRect area = regions->rect;
    for (size_t i = 1; i < count; i++)
        area = rect_union(area, regions[i].rect);
    if (rect_is_empty(placed(p, area))) return;
    occlusion_focus(&p->culler->occlusion, placed(p, area));
    for (p->region = regions; p->region < regions + count; p->region++) {
        PixelRect rect = placed(p, p->region->rect);
        if (!rect_is_empty(rect))
            occlusion_clip(&p->culler->occlusion, rect,
                           p->region->kind == REGION_FILL ? &filled : &shaded);
    }
}

static void place_regions(Placement *p, const Region *regions, size_t count) {
    Occlusion *occlusion = &p->culler->occlusion;
    for (size_t i = 0; i < count; i += REGIONS_AT_ONCE)
        clip_regions(p, regions + i, count - i < REGIONS_AT_ONCE ? count - i : REGIONS_AT_ONCE);
    size_t before = occlusion->occluders.count;
    for (const Region *region = regions; region < regions + count; region++) {
        Occluder occluder = {placed(p, region->rect),
                             region->kind == REGION_FILL ? p->layer : NO_LAYER};
        if (region_is_opaque(region) && !rect_is_empty(occluder.rect))
            occlusion_add(occlusion, occluder, occlusion->occluders.count == before);
    }
}

// A fill of one colour over the whole frame is cheapest as a clear, whatever lies over it.
static bool becomes_clear(const Placement *p, const Region *only) {
    const DrawList *list = p->culler->list;
    if (p->instance != batch_instance(list, list->batches.items, 0) || only->kind != REGION_FILL ||
        rect_area(placed(p, only->rect)) < rect_area(frame_of(p->culler)))
        return false;
    for (int i = 0; i < 3; i++)
        if (only->across.raw[i] != 0 || only->down.raw[i] != 0) return false;
    p->culler->clear =
        (Color){unit_byte(only->color.r), unit_byte(only->color.g), unit_byte(only->color.b), 255};
    return true;
}

static void place_instance(Placement *p, const TapeInputs *inputs, float scale) {
    Culler *c = p->culler;
    if (!(fabsf(p->at.x) < FURTHEST_PIXEL && fabsf(p->at.y) < FURTHEST_PIXEL && scale > 0)) return;
    p->x = (int)lrintf(p->at.x);
    p->y = (int)lrintf(p->at.y);
    p->limit = rect_moved(frame_of(c), -p->x, -p->y);
    Cut whole;
    bool is_whole = c->uncut || ++c->instances_cut > MAX_CUT_INSTANCES;
    if (is_whole) cut_begin(&c->cache, &whole, p->layout, inputs, scale);
    const Cut *cut =
        is_whole ? &whole : cut_cache_get(&c->cache, p->layout, inputs, scale, p->limit);
    c->failed |= !cut;
    if (!cut) return;
    p->limit = rect_intersection(p->limit, cut->bounds);
    p->varyings = cut->varyings;
    if (is_whole)
        clip_regions(p, &(Region){cut->bounds, REGION_BLENDED}, 1);
    else if (cut->count && !becomes_clear(p, c->cache.regions.items + cut->first))
        place_regions(p, c->cache.regions.items + cut->first, cut->count);
}

void culler_begin(Culler *c, const DrawList *list) {
    c->list = list;
    c->records.count = c->fills.count = c->mask.words.count = 0;
    c->instances_cut = c->quads = 0;
    c->pixels = 0;
    c->clear = (Color){0};
    c->failed = !array_reserve(&c->records, USUAL_QUADS * sizeof(SpriteQuad)) ||
                !array_reserve(&c->fills, USUAL_QUADS) || !cut_cache_next_pass(&c->cache);
    occlusion_clear(&c->occlusion);
}

void culler_add_shapes(Culler *c, const Batch *batch, const ShapeLayout *layout, int layer) {
    TapeInputs inputs;
    tape_read_uniforms(layout->tape, c->list, batch->scale, &inputs);
    for (int i = batch->count - 1; i >= 0; i--) {
        const vec2s *at = batch_instance(c->list, batch, i);
        tape_read_params(layout->tape, at, &inputs);
        place_instance(&(Placement){c, at, layout, layer, *at}, &inputs, batch->scale);
    }
}

void culler_add_sprites(Culler *c, const Batch *batch) {
    if (!c->mask.words.count)
        c->failed |= !sprite_mask_begin(&c->mask, (int)c->list->width, (int)c->list->height);
    Placement p = {c};
    const Clipping clipping = {SPRITE_QUAD_COST, ANY_LAYER, keep_sprite, &p};
    for (int i = batch->count - 1; i >= 0; i--) {
        p.instance = batch_instance(c->list, batch, i);
        sprite_mask_clip(&c->mask, sprite_area(p.instance, c->list->silhouettes, frame_of(c)),
                         &clipping);
    }
}

bool culler_end(Culler *c, bool starts_with_fills) {
    Color color = c->clear.a ? (Color){0} : c->list->background;
    Region background = {frame_of(c), REGION_FILL,
                         .color = {{color.r / 255.0f, color.g / 255.0f, color.b / 255.0f}}};
    if (color.a && starts_with_fills)
        clip_regions(&(Placement){c, .limit = frame_of(c)}, &background, 1);
    else if (color.a)
        c->clear = color;
    return !c->failed && !c->occlusion.failed;
}

void culler_free(Culler *c) {
    cut_cache_free(&c->cache);
    occlusion_free(&c->occlusion);
    array_free(&c->records);
    array_free(&c->fills);
    array_free(&c->mask.words);
}
