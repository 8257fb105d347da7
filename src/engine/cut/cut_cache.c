#include "engine/cut/cut_cache.h"

#include "engine/base/hash.h"
#include "engine/base/random.h"

enum {
    KEPT_ROUGH_PASSES = 6,
    KEPT_FINE_PASSES = 128,
    MARGIN_X = 384, // pixels that a fine cut reaches past the frame's sides, so that it can scroll
    FINE_OPERATIONS_A_PASS = 300000, // spreads a new scene's fine cuts over a few frames
    USUAL_CUTS = 1024,
    USUAL_REGIONS = 16384,
};

bool cut_cache_next_pass(CutCache *cache) {
    size_t cuts = 0, regions = 0;
    cache->pass++;
    cache->operations = 0;
    for (size_t i = 0; i < cache->cuts.count; i++) {
        Cut cut = cache->cuts.items[i];
        if (cut.used + (cut.rough ? KEPT_ROUGH_PASSES : KEPT_FINE_PASSES) < cache->pass) continue;
        if (cut.first != regions)
            memmove(cache->regions.items + regions, cache->regions.items + cut.first,
                    cut.count * sizeof(Region));
        cut.first = regions;
        regions += cut.count;
        cache->cuts.items[cuts++] = cut;
    }
    cache->cuts.count = cuts;
    cache->regions.count = regions;
    return cache->regions.items || (array_reserve(&cache->cuts, USUAL_CUTS) &&
                                    array_reserve(&cache->regions, USUAL_REGIONS));
}

void cut_cache_free(CutCache *cache) {
    cutter_free(&cache->cutter);
    array_free(&cache->cuts);
    array_free(&cache->regions);
}

// A word at a time, as this runs for every large instance in every frame.
static uint64_t key_of(uint64_t key, const Tape *tape, const TapeInputs *inputs) {
    uint64_t word;
    for (int i = 0; i < 4 * tape->input_count; i += 2) {
        memcpy(&word, inputs->values + i, sizeof word);
        key = random_bits(key, word);
    }
    return key;
}

static bool covers(const Cut *cut, PixelRect visible) {
    PixelRect needed = rect_intersection(cut->bounds, visible),
              have = rect_intersection(needed, cut->area);
    return rect_is_empty(needed) || memcmp(&have, &needed, sizeof have) == 0;
}

void cut_begin(CutCache *cache, Cut *cut, const ShapeLayout *layout, const TapeInputs *inputs,
               float scale) {
    Classifier *classifier = &cache->cutter.classifier;
    tape_run(layout->tape, inputs, RATE_INSTANCE, cache->tape_values);
    if (layout_holds_varyings(layout))
        classifier_begin_exactly(classifier, layout->tape, cache->tape_values, scale);
    else
        classifier_begin(classifier, layout->tape, inputs, scale);
    cut->bounds = classifier_bounds(classifier);
    for (int i = 0; i < layout->hoisting.varying_count; i++)
        cut->varyings[i] = cache->tape_values[layout->hoisting.varyings[i]];
}

static const Cut *keep(CutCache *cache, Cut cut) {
    cut.count = cache->regions.count - cut.first;
    return array_push(&cache->cuts, cut) ? &cache->cuts.items[cache->cuts.count - 1] : NULL;
}

static const Cut *cut_afresh(CutCache *cache, Cut cut, PixelRect visible) {
    int x = cut.rough ? 0 : MARGIN_X, y = cut.rough ? 0 : (visible.bottom - visible.top) / 2;
    cut.area = rect_intersection(cut.bounds, (PixelRect){visible.left - x, visible.top - y,
                                                         visible.right + x, visible.bottom + y});
    cut.area.left -= (int)((unsigned)(cut.area.left - visible.left) % PIXEL_BLOCK);
    cut.area.top -= (int)((unsigned)(cut.area.top - visible.top) % PIXEL_BLOCK);
    if (!cutter_cut(&cache->cutter, cut.area, cut.rough, &cache->regions)) return NULL;
    if (!cut.rough) cache->operations += cache->cutter.classifier.operations;
    return keep(cache, cut);
}

// Adds the regions of a cut with the same outline, unless one of its fills is a fill no longer.
static bool recolor(CutCache *cache, const Cut *like, PixelRect visible) {
    Regions *regions = &cache->regions;
    size_t first = regions->count;
    bool good = array_reserve(regions, like->count);
    for (size_t i = like->first; good && i < like->first + like->count; i++) {
        Region region = regions->items[i];
        if (rect_is_empty(rect_intersection(region.rect, visible))) continue;
        good =
            region.kind != REGION_FILL || classify_fill_again(&cache->cutter.classifier, &region);
        regions->items[regions->count++] = region;
    }
    if (!good) regions->count = first;
    return good;
}

// Finds the newest cut that has one of the wanted keys, covers what is visible, and is fine or need
// not be yet. Sets `refine` if one with that key has outlasted a pass, and there is time.
static Cut *find(CutCache *cache, const Cut *wanted, bool by_outline, PixelRect visible,
                 bool *refine) {
    for (size_t i = cache->cuts.count; i-- > 0;) {
        Cut *cut = &cache->cuts.items[i];
        if (by_outline ? cut->outline_key != wanted->outline_key : cut->key != wanted->key)
            continue;
        *refine |= cut->made < cache->pass && cache->operations < FINE_OPERATIONS_A_PASS;
        cache->is_settling |= !by_outline && cut->rough && cut->made < cache->pass;
        if (!covers(cut, visible) || (cut->rough && (*refine || by_outline))) continue;

        cut->used = cache->pass;
        return cut;
    }
    return NULL;
}

const Cut *cut_cache_get(CutCache *cache, const ShapeLayout *layout, const TapeInputs *inputs,
                         float scale, PixelRect visible) {
    uint64_t seed = hash_bytes(random_bits(0, (uint64_t)layout->serial), &scale, sizeof scale);
    Cut cut = {key_of(seed, layout->tape, inputs), .first = cache->regions.count,
               .made = cache->pass, .used = cache->pass};
    bool refine = false, outline_lasts = false;
    const Cut *kept = find(cache, &cut, false, visible, &refine);
    if (kept) return kept;
    cut_begin(cache, &cut, layout, inputs, scale);
    cut.outline_key = layout_holds_varyings(layout)
                          ? random_bits(seed, tape_hash_outline(layout->tape, cache->tape_values))
                          : cut.key;
    const Cut *like = refine ? NULL : find(cache, &cut, true, visible, &outline_lasts);
    cut.rough = like || !(refine || outline_lasts);
    cut.area = visible;
    return like && recolor(cache, like, visible) ? keep(cache, cut)
                                                 : cut_afresh(cache, cut, visible);
}
