#include "engine/cut/columns.h"

#include <math.h>

// What things cost to draw, in shaded pixels, as measured on a software rasteriser.
static const float FILL_ROW_COST = 0.6f, SHADED_ROW_COST = 2;

enum { MAX_JOINED = 32, MAX_FILL_WIDTH = 256, USUAL_REGIONS = 4096 };

bool regions_add_below(Regions *regions, size_t first, Region region) {
    Region *end = regions->items + regions->count;
    if (regions->count == first || end[-1].settled != region.settled ||
        !region_absorbs(end - 1, &region))
        return array_push(regions, region);
    end[-1].rect.bottom = region.rect.bottom;
    return true;
}

static void swap_lists(Columns *c) {
    Regions made = c->spare;
    c->spare = c->joined;
    c->spare.count = 0;
    c->joined = made;
}

// One region for the rows that two neighbours share.
static Region join_regions(Region left, Region right) {
    PixelRect rows = rect_intersection(left.rect, right.rect);
    left.rect.top = right.rect.top = rows.top;
    left.rect.bottom = right.rect.bottom = rows.bottom;
    bool opaque = region_is_opaque(&left) && region_is_opaque(&right);
    if (!region_absorbs(&right, &left)) right.kind = opaque ? REGION_OPAQUE : REGION_BLENDED;
    right.rect.left = left.rect.left;
    right.settled = true;
    return right;
}

// Makes `joined` reach over one more column on its left. An empty one starts with that column.
static void widen(Columns *c, const Column *column) {
    const Region *left = c->regions.items + column->first, *end = left + column->count,
                 *right = c->joined.count ? c->joined.items : left;
    while (left < end) {
        Region both = join_regions(*left, *right);
        c->failed |= !regions_add_below(&c->spare, 0, both);
        left += left->rect.bottom == both.rect.bottom;
        right += right->rect.bottom == both.rect.bottom;
    }
    swap_lists(c);
}

// Joins a region to the shaded one above or below it, if that costs less than a quad of its own.
static Region cheapest_form(const Columns *c, size_t i) {
    const Region *column = c->joined.items;
    size_t count = c->joined.count;
    Region region = column[i];
    int shaded_neighbours = (i > 0 && column[i - 1].kind >= REGION_OPAQUE) +
                            (i + 1 < count && column[i + 1].kind >= REGION_OPAQUE);
    bool beside_blend = (i > 0 && column[i - 1].kind == REGION_BLENDED) ||
                        (i + 1 < count && column[i + 1].kind == REGION_BLENDED);
    float quads_saved = region.kind == REGION_OPAQUE
                            ? 16.0f * beside_blend
                            : (float)shaded_neighbours - (region.kind == REGION_EMPTY);
    if (region.kind != REGION_BLENDED && rect_area(region.rect) < quads_saved * c->quad_cost)
        region.kind = beside_blend || region.kind == REGION_EMPTY ? REGION_BLENDED : REGION_OPAQUE;
    return region;
}

static float cost_of(const Columns *c, const Region *region) {
    PixelRect r = region->rect;
    float rows = (float)(r.bottom - r.top);
    if (region->kind == REGION_EMPTY) return 0;
    if (region->kind == REGION_FILL) return c->quad_cost + FILL_ROW_COST * rows;
    return c->quad_cost + SHADED_ROW_COST * rows + rect_area(r);
}

// Puts the quads that would draw `joined` in `spare`, and returns their cost.
static float make_quads(Columns *c) {
    for (size_t i = 0; i < c->joined.count; i++)
        c->failed |= !regions_add_below(&c->spare, 0, cheapest_form(c, i));
    float cost = 0;
    for (size_t i = 0; i < c->spare.count; i++)
        cost += cost_of(c, &c->spare.items[i]);
    return cost;
}

void columns_begin(Columns *c, float quad_cost) {
    c->quad_cost = quad_cost;
    c->columns.count = c->regions.count = 0;
    c->failed = !array_reserve(&c->columns, USUAL_REGIONS) ||
                !array_reserve(&c->regions, USUAL_REGIONS) ||
                !array_reserve(&c->joined, USUAL_REGIONS / 16) ||
                !array_reserve(&c->spare, USUAL_REGIONS / 16);
}

// Dynamic programming: the best way to draw up to here is the best up to some earlier column, and
// then all the rest joined.
void columns_add(Columns *c, const Region *regions, size_t count) {
    size_t last = c->columns.count;
    c->failed |= !array_push(&c->columns, (Column){c->regions.count, count, INFINITY, last}) ||
                 !array_reserve(&c->regions, count);
    if (c->failed) return;
    Column *columns = c->columns.items, *own = columns + last;
    memcpy(c->regions.items + own->first, regions, count * sizeof *regions);
    c->regions.count += count;
    c->joined.count = 0;
    for (size_t from = last + 1; !c->failed && from-- > 0 && last - from < MAX_JOINED;) {
        c->spare.count = 0;
        widen(c, columns + from);
        float cost = make_quads(c) + (from ? columns[from - 1].best_cost : 0);
        if (cost <= own->best_cost) own->best_cost = cost, own->best_from = from;
        if (cost > own->best_cost + 4 * c->quad_cost) break; // wider only gets worse
    }
}

// Joins the region to those that begin where it ends. Fills become wide steps rather than tall
// columns, as they cost more by the row than by the pixel.
static bool add_beside(Regions *out, size_t first, Region region) {
    enum { LOOK_BACK = 48 };
    for (size_t i = out->count; i-- > first && i + LOOK_BACK > out->count;) {
        Region *right = &out->items[i];
        PixelRect a = region.rect, b = right->rect;
        bool same_rows = a.top == b.top && a.bottom == b.bottom;
        bool steps = region.kind == REGION_FILL && (a.top == b.top || a.bottom == b.bottom) &&
                     b.right - a.left <= MAX_FILL_WIDTH;
        if (a.right != b.left || !(same_rows || steps) || !region_absorbs(right, &region)) continue;
        right->rect = rect_intersection((PixelRect){a.left, a.top, b.right, a.bottom},
                                        (PixelRect){a.left, b.top, b.right, b.bottom});
        if (same_rows) return true;
        bool right_is_taller = b.bottom - b.top > a.bottom - a.top;
        Region rest = right_is_taller ? *right : region;
        rest.rect = right_is_taller ? b : a;
        *(a.top == b.top ? &rest.rect.top : &rest.rect.bottom) =
            a.top == b.top ? right->rect.bottom : right->rect.top;
        return right_is_taller ? array_push(out, rest) : add_beside(out, first, rest);
    }
    return array_push(out, region);
}

bool columns_end(Columns *c, Regions *out) {
    size_t first = out->count;
    for (size_t end = c->columns.count; !c->failed && end > 0;) {
        size_t from = c->columns.items[end - 1].best_from;
        c->joined.count = c->spare.count = 0;
        while (!c->failed && end > from)
            widen(c, &c->columns.items[--end]);
        make_quads(c);
        for (size_t i = 0; i < c->spare.count; i++)
            if (c->spare.items[i].kind != REGION_EMPTY)
                c->failed |= !add_beside(out, first, c->spare.items[i]);
    }
    return !c->failed;
}

void columns_free(Columns *c) {
    array_free(&c->columns);
    array_free(&c->regions);
    array_free(&c->joined);
    array_free(&c->spare);
}
