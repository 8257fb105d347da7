#include "engine/cut/cutter.h"

#include <math.h>

// The shaded pixels that a closer look must promise to save. A rough cut may serve for only one
// frame, so it must save the time of the look itself.
enum { FINE_GAIN = 50, ROUGH_GAIN = 8000 };

// In a column this wide, single rows are worth telling apart.
enum { WIDE_COLUMN = 256, MIN_COLUMN_WIDTH = 2 };

// Past this, whatever is unsettled is left to the shader.
enum { MAX_OPERATIONS = 3000000, USUAL_REGIONS = 4096 };

static int width_of(PixelRect rect) {
    return rect.right - rect.left;
}

// A place near the middle of a span, on a block's side. It is `from` if the span is too short.
static int middle_of(int from, int to) {
    return from + ((to - from) / PIXEL_BLOCK + 1) / 2 * PIXEL_BLOCK % (to - from);
}

static void add_below(Cutter *cutter, size_t first, Region region) {
    cutter->failed |= !regions_add_below(&cutter->stack, first, region);
}

// Halves the region's height until each part is settled. Parts below `min_height` are not worth the
// time, except beside a settled one, where they find the very end of it.
static void cut_rows(Cutter *cutter, size_t first, Region region, int min_height,
                     bool settled_below) {
    const Regions *done = &cutter->stack;
    PixelRect rect = region.rect;
    int height = rect.bottom - rect.top;
    bool wide = width_of(rect) >= WIDE_COLUMN;
    int middle =
        height > PIXEL_BLOCK || !wide ? middle_of(rect.top, rect.bottom) : rect.top + height / 2;
    bool at_an_end = settled_below || (done->count > first && done->items[done->count - 1].settled);
    bool worthwhile =
        height > min_height || (at_an_end && (wide || rect_area(rect) > cutter->least_gain / 2));
    if (region.settled || middle == rect.top || !worthwhile) {
        add_below(cutter, first, region);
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

// Narrows the regions of the column from `parent` to `end`, and looks again at the unsettled ones.
static void narrow(Cutter *cutter, size_t parent, size_t end, int left, int right) {
    size_t first = cutter->stack.count;
    float width = (float)(right - left);
    int min_height = (int)fmaxf(width / 3, cutter->least_gain / (2 * width));
    for (size_t i = parent; i < end; i++) {
        Region region = cutter->stack.items[i];
        region.rect.left = left;
        region.rect.right = right;
        region.settled = region.settled || looks_patterned(cutter, region, cutter->rough ? 16 : 8);
        if (region.settled)
            add_below(cutter, first, region);
        else
            cut_rows(cutter, first, classify(&cutter->classifier, region.rect), min_height,
                     i + 1 < end && cutter->stack.items[i + 1].settled);
    }
}

static bool may_gain_by_splitting(const Cutter *cutter, size_t first) {
    float gain = 0;
    for (const Region *r = cutter->stack.items + first;
         r < cutter->stack.items + cutter->stack.count; r++)
        if (!r->settled) gain += 0.6f * rect_area(r->rect) - cutter->least_gain;
    return gain > 0 && cutter->classifier.operations < MAX_OPERATIONS;
}

static void cut_column(Cutter *cutter, size_t parent, size_t end, int left, int right) {
    size_t first = cutter->stack.count;
    narrow(cutter, parent, end, left, right);
    size_t own_end = cutter->stack.count;
    if (right - left > MIN_COLUMN_WIDTH && may_gain_by_splitting(cutter, first)) {
        int middle = right - left > PIXEL_BLOCK ? middle_of(left, right) : (left + right) / 2;
        cut_column(cutter, first, own_end, left, middle);
        cut_column(cutter, first, own_end, middle, right);
    } else if (!cutter->failed) {
        columns_add(&cutter->columns, cutter->stack.items + first, own_end - first);
    }
    cutter->stack.count = first;
}

bool cutter_cut(Cutter *cutter, PixelRect area, bool rough, Regions *out) {
    if (rect_is_empty(area)) return true;
    columns_begin(&cutter->columns, SHADED_QUAD_COST);
    cutter->least_gain = rough ? ROUGH_GAIN : FINE_GAIN;
    cutter->rough = rough;
    cutter->stack.count = 0;
    cutter->failed = !array_reserve(&cutter->stack, USUAL_REGIONS) ||
                     !array_push(&cutter->stack, classify(&cutter->classifier, area));
    if (!cutter->failed) cut_column(cutter, 0, 1, area.left, area.right);
    return !cutter->failed && columns_end(&cutter->columns, out);
}

void cutter_free(Cutter *cutter) {
    array_free(&cutter->stack);
    columns_free(&cutter->columns);
}
