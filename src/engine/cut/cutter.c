#include "engine/cut/cutter.h"

#include <math.h>

// What things cost to draw, in shaded pixels, as measured on a software rasteriser. A rough cut
// pretends that quads are dearer, so that it stops sooner.
static const float FINE_QUAD_COST = 110, ROUGH_QUAD_COST = 1000;
static const float FILL_ROW_COST = 0.3f, SHADED_ROW_COST = 2;

enum { MIN_COLUMN_WIDTH = 2, MAX_FILL_WIDTH = 256 };

// Past this, whatever is unsettled is left to the shader.
enum { MAX_OPERATIONS = 3000000, USUAL_REGIONS = 4096 };

static int width_of(PixelRect rect) {
    return rect.right - rect.left;
}

// A place near the middle of a span, on a block's side. It is `from` if the span is too short.
static int middle_of(int from, int to) {
    return from + ((to - from) / PIXEL_BLOCK + 1) / 2 * PIXEL_BLOCK % (to - from);
}

static void add_below(Cutter *cutter, Regions *list, size_t first, Region region) {
    Region *end = list->items + list->count;
    if (list->count > first && end[-1].settled == region.settled &&
        region_absorbs(end - 1, &region))
        end[-1].rect.bottom = region.rect.bottom;
    else
        cutter->failed |= !array_push(list, region);
}

// Halves the region's height until each part is settled. Parts below `min_height` are not worth the
// time, except beside a settled one, where they find the very end of it.
static void cut_rows(Cutter *cutter, size_t first, Region region, int min_height,
                     bool settled_below) {
    const Regions *done = &cutter->columns;
    PixelRect rect = region.rect;
    int middle = middle_of(rect.top, rect.bottom), height = rect.bottom - rect.top;
    bool at_an_end = settled_below || (done->count > first && done->items[done->count - 1].settled);
    bool worthwhile = height > min_height || (at_an_end && rect_area(rect) > cutter->quad_cost / 2);
    if (region.settled || middle == rect.top || !worthwhile) {
        add_below(cutter, &cutter->columns, first, region);
        return;
    }
    Region upper =
        classify(&cutter->classifier, (PixelRect){rect.left, rect.top, rect.right, middle});
    Region lower =
        classify(&cutter->classifier, (PixelRect){rect.left, middle, rect.right, rect.bottom});
    cut_rows(cutter, first, upper, min_height, lower.settled);
    cut_rows(cutter, first, lower, min_height, settled_below);
}

// If a pattern shows in small squares at the corners and the middle, it is likely to be everywhere.
static bool looks_patterned(Cutter *cutter, Region region, int side) {
    PixelRect r = region.rect;
    if (width_of(r) < 4 * side || r.bottom - r.top < 4 * side) return false;
    for (int i = 0; i < 5; i++) {
        int x = r.left + (width_of(r) - side) * (i == 4 ? 1 : i % 2 * 2) / 2;
        int y = r.top + (r.bottom - r.top - side) * (i == 4 ? 1 : i / 2 * 2) / 2;
        if (classify(&cutter->classifier, (PixelRect){x, y, x + side, y + side}).kind !=
            region.kind)
            return false;
    }
    return true;
}

static float cost_of(const Cutter *cutter, const Region *region) {
    PixelRect r = region->rect;
    float rows = (float)(r.bottom - r.top);
    if (region->kind == REGION_EMPTY) return 0;
    if (region->kind == REGION_FILL) return cutter->quad_cost + FILL_ROW_COST * rows;
    return cutter->quad_cost + SHADED_ROW_COST * rows + rect_area(r);
}

// Joins a region to the shaded one above or below it, if that costs less than a quad of its own.
static Region cheapest_form(const Cutter *cutter, const Region *column, size_t count, size_t i) {
    Region region = column[i];
    int shaded_neighbours = (i > 0 && column[i - 1].kind >= REGION_OPAQUE) +
                            (i + 1 < count && column[i + 1].kind >= REGION_OPAQUE);
    bool beside_blend = (i > 0 && column[i - 1].kind == REGION_BLENDED) ||
                        (i + 1 < count && column[i + 1].kind == REGION_BLENDED);
    float quads_saved = region.kind == REGION_OPAQUE
                            ? 16.0f * beside_blend
                            : (float)shaded_neighbours - (region.kind == REGION_EMPTY);
    if (region.kind != REGION_BLENDED && rect_area(region.rect) < quads_saved * cutter->quad_cost)
        region.kind = beside_blend || region.kind == REGION_EMPTY ? REGION_BLENDED : REGION_OPAQUE;
    region.settled = true;
    return region;
}

// Adds the column that starts at `first` to the leaves, and returns what it would cost to draw.
static float add_leaves(Cutter *cutter, size_t first) {
    size_t count = cutter->columns.count - first, start = cutter->leaves.count;
    for (size_t i = 0; i < count; i++)
        add_below(cutter, &cutter->leaves, start,
                  cheapest_form(cutter, cutter->columns.items + first, count, i));
    float cost = 0;
    for (size_t i = start; i < cutter->leaves.count; i++)
        cost += cost_of(cutter, &cutter->leaves.items[i]);
    return cost;
}

// Narrows the regions of the column from `parent` to `end`, and looks again at the unsettled ones.
static void narrow(Cutter *cutter, size_t parent, size_t end, int left, int right) {
    size_t first = cutter->columns.count;
    float width = (float)(right - left);
    int min_height = (int)fmaxf(width / 3, cutter->quad_cost / (1.5f * width));
    for (size_t i = parent; i < end; i++) {
        Region region = cutter->columns.items[i];
        region.rect.left = left;
        region.rect.right = right;
        region.settled =
            region.settled ||
            looks_patterned(cutter, region, cutter->quad_cost == FINE_QUAD_COST ? 8 : 16);
        if (region.settled)
            add_below(cutter, &cutter->columns, first, region);
        else
            cut_rows(cutter, first, classify(&cutter->classifier, region.rect), min_height,
                     i + 1 < end && cutter->columns.items[i + 1].settled);
    }
}

static bool may_gain_by_splitting(const Cutter *cutter, size_t first) {
    float gain = 0;
    for (const Region *r = cutter->columns.items + first;
         r < cutter->columns.items + cutter->columns.count; r++)
        if (!r->settled) gain += rect_area(r->rect) / 2 - cutter->quad_cost;
    return gain > 0 && cutter->classifier.operations < MAX_OPERATIONS;
}

static float cut_column(Cutter *cutter, size_t parent, size_t end, int left, int right) {
    size_t first = cutter->columns.count, whole = cutter->leaves.count;
    narrow(cutter, parent, end, left, right);
    float cost = add_leaves(cutter, first);
    int middle = right - left > PIXEL_BLOCK ? middle_of(left, right) : (left + right) / 2;
    if (right - left > MIN_COLUMN_WIDTH && may_gain_by_splitting(cutter, first)) {
        Regions *leaves = &cutter->leaves;
        size_t halves = leaves->count, own_end = cutter->columns.count;
        float split = cut_column(cutter, first, own_end, left, middle);
        split += cut_column(cutter, first, own_end, middle, right);
        if (split < cost)
            memmove(leaves->items + whole, leaves->items + halves,
                    (leaves->count - halves) * sizeof(Region));
        leaves->count = split < cost ? whole + leaves->count - halves : halves;
        if (split < cost) cost = split;
    }
    cutter->columns.count = first;
    return cost;
}

// Joins the region to those that end where it begins. Fills become wide steps rather than tall
// columns, as they cost more by the row than by the pixel.
static bool add_beside(Regions *out, size_t first, Region region) {
    enum { LOOK_BACK = 48 };
    for (size_t i = out->count; i-- > first && i + LOOK_BACK > out->count;) {
        Region *left = &out->items[i];
        PixelRect a = left->rect, b = region.rect;
        bool same_rows = a.top == b.top && a.bottom == b.bottom;
        bool steps = region.kind == REGION_FILL && (a.top == b.top || a.bottom == b.bottom) &&
                     b.right - a.left <= MAX_FILL_WIDTH;
        if (a.right != b.left || !(same_rows || steps) || !region_absorbs(left, &region)) continue;
        left->rect = rect_intersection((PixelRect){a.left, a.top, b.right, a.bottom},
                                       (PixelRect){a.left, b.top, b.right, b.bottom});
        if (same_rows) return true;
        bool left_is_taller = a.bottom - a.top > b.bottom - b.top;
        Region rest = left_is_taller ? *left : region;
        rest.rect = left_is_taller ? a : b;
        *(a.top == b.top ? &rest.rect.top : &rest.rect.bottom) =
            a.top == b.top ? left->rect.bottom : left->rect.top;
        return left_is_taller ? array_push(out, rest) : add_beside(out, first, rest);
    }
    return array_push(out, region);
}

bool cutter_cut(Cutter *cutter, PixelRect area, bool rough, Regions *out) {
    if (rect_is_empty(area)) return true;
    cutter->quad_cost = rough ? ROUGH_QUAD_COST : FINE_QUAD_COST;
    cutter->columns.count = cutter->leaves.count = 0;
    cutter->failed = !array_reserve(&cutter->leaves, USUAL_REGIONS) ||
                     !array_reserve(&cutter->columns, USUAL_REGIONS) ||
                     !array_push(&cutter->columns, classify(&cutter->classifier, area));
    if (!cutter->failed) cut_column(cutter, 0, 1, area.left, area.right);
    size_t first = out->count;
    for (const Region *leaf = cutter->leaves.items;
         !cutter->failed && leaf < cutter->leaves.items + cutter->leaves.count; leaf++)
        if (leaf->kind != REGION_EMPTY) cutter->failed = !add_beside(out, first, *leaf);
    return !cutter->failed;
}

void cutter_free(Cutter *cutter) {
    array_free(&cutter->columns);
    array_free(&cutter->leaves);
}
