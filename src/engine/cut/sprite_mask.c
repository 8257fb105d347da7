#include "engine/cut/sprite_mask.h"

// A column is as wide as one word of cells.
enum { CELL_WIDTH = 8, WORD_BITS = 64, COLUMN_WIDTH = CELL_WIDTH * WORD_BITS };

// Bands in a row that will be drawn with one set of quads, side by side.
typedef struct {
    uint64_t cells;   // counted from the column's left
    PixelRect bounds; // of what it needs to draw
    int waste;        // cells that only some of its bands need
} Strip;

typedef struct {
    SpriteMask *mask;
    const MaskedArea *area;
    const Clipping *clipping;
    int left; // a multiple of CELL_WIDTH
} Column;

bool sprite_mask_begin(SpriteMask *mask, int width, int height) {
    mask->band_words = width / COLUMN_WIDTH + 2; // a column may start in the last one
    mask->words.count = 0;
    size_t count = (size_t)mask->band_words * (size_t)(height / BAND_HEIGHT + 1);
    uint64_t *words = array_extend(&mask->words, count);
    if (words) memset(words, 0, count * sizeof *words);
    return words;
}

static int min(int a, int b) {
    return a < b ? a : b;
}

static int max(int a, int b) {
    return a > b ? a : b;
}

// The cells from `first` up to `end`, of those that a word has.
static uint64_t cell_range(int first, int end) {
    first = max(first, 0);
    end = min(end, WORD_BITS);
    return first < end ? UINT64_MAX >> (WORD_BITS - (end - first)) << first : 0;
}

// Without an instruction that older processors lack, __builtin_popcountll is a slow call.
static int count_cells(uint64_t cells) {
    cells -= cells >> 1 & 0x5555555555555555u;
    cells = (cells & 0x3333333333333333u) + (cells >> 2 & 0x3333333333333333u);
    return (int)(((cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u >> 56);
}

// One quad for each run of cells, unless the gap between two costs less than a quad.
static void keep_strip(const Column *column, uint64_t cells, PixelRect bounds) {
    const Clipping *clipping = column->clipping;
    int min_gap = (int)clipping->quad_cost / (bounds.bottom - bounds.top);
    PixelRect quad = bounds;
    quad.left = max(quad.left, column->left + __builtin_ctzll(cells) * CELL_WIDTH);
    while (cells) {
        uint64_t past_run = cells + (cells & -cells);
        int end = past_run ? __builtin_ctzll(past_run) : WORD_BITS;
        quad.right = min(column->left + end * CELL_WIDTH, bounds.right);
        cells &= past_run;
        int next = cells ? column->left + __builtin_ctzll(cells) * CELL_WIDTH : 0;
        if (cells && next - quad.right < min_gap) continue;
        clipping->keep(clipping->context, quad);
        quad.left = next;
    }
}

// Returns the cells that were hidden before, and hides `opaque` too.
static uint64_t exchange(const Column *column, int band, uint64_t opaque) {
    unsigned cell = (unsigned)column->left / CELL_WIDTH, shift = cell % WORD_BITS;
    uint64_t *words =
        &column->mask->words.items[band * column->mask->band_words + cell / WORD_BITS];
    uint64_t hidden = words[0] >> shift | words[1] << 1 << (WORD_BITS - 1 - shift);
    words[0] |= opaque << shift;
    words[1] |= opaque >> 1 >> (WORD_BITS - 1 - shift);
    return hidden;
}

static Strip visible_part(const Column *column, int band) {
    const MaskedArea *area = column->area;
    int top = band * BAND_HEIGHT;
    PixelRect bounds = {area->rect.left, max(top, area->rect.top), area->rect.right,
                        min(top + BAND_HEIGHT, area->rect.bottom)};
    uint64_t opaque = 0;
    if (area->silhouette) {
        BandSpans spans = silhouette_band(area->silhouette, top - area->y);
        int x = area->x - column->left;
        bounds.left = max(bounds.left, area->x + spans.left);
        bounds.right = min(bounds.right, area->x + spans.right);
        opaque = cell_range((x + spans.opaque_left + CELL_WIDTH - 1) / CELL_WIDTH,
                            (x + spans.opaque_right) / CELL_WIDTH);
    }
    uint64_t needed = cell_range((bounds.left - column->left) / CELL_WIDTH,
                                 (bounds.right - column->left + CELL_WIDTH - 1) / CELL_WIDTH);
    uint64_t hidden = exchange(column, band, opaque);
    return (Strip){bounds.left < bounds.right ? needed & ~hidden : 0, bounds};
}

// A strip grows downwards until it wastes more than it would cost to start another.
static void clip_column(const Column *column) {
    int max_waste = (int)column->clipping->quad_cost / (CELL_WIDTH * BAND_HEIGHT), bands = 0;
    PixelRect rect = column->area->rect;
    Strip strip = {0};
    for (int band = rect.top / BAND_HEIGHT; band * BAND_HEIGHT < rect.bottom; band++, bands++) {
        Strip next = visible_part(column, band);
        if (strip.cells != next.cells)
            strip.waste += count_cells(strip.cells & ~next.cells) +
                           count_cells(next.cells & ~strip.cells) * bands;
        if (strip.cells && next.cells && strip.waste <= max_waste) {
            strip.cells |= next.cells;
            strip.bounds.left = min(strip.bounds.left, next.bounds.left);
            strip.bounds.right = max(strip.bounds.right, next.bounds.right);
            strip.bounds.bottom = next.bounds.bottom;
            continue;
        }
        if (strip.cells) keep_strip(column, strip.cells, strip.bounds);
        strip = next;
        bands = 0;
    }
    if (strip.cells) keep_strip(column, strip.cells, strip.bounds);
}

void sprite_mask_clip(SpriteMask *mask, MaskedArea area, const Clipping *clipping) {
    if (rect_is_empty(area.rect)) return;
    if (!mask->words.count) {
        clipping->keep(clipping->context, area.rect);
        return;
    }
    Column column = {mask, &area, clipping, area.rect.left / CELL_WIDTH * CELL_WIDTH};
    for (; column.left < area.rect.right; column.left += COLUMN_WIDTH)
        clip_column(&column);
}
