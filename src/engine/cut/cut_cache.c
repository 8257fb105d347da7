#include "engine/cut/cut_cache.h"

#include "engine/base/hash.h"
#include "engine/base/random.h"

enum {
    KEPT_ROUGH_PASSES = 6,
    KEPT_FINE_PASSES = 128,
    MARGIN_X = 384, // pixels that a fine cut reaches past the frame, so that it can scroll
    MARGIN_Y = 32,
    FINE_OPERATIONS_A_PASS = 150000, // spreads a new scene's fine cuts over a few frames
    USUAL_CUTS = 1024,
    USUAL_REGIONS = 16384,
};

void cut_cache_next_pass(CutCache *cache) {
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
}

void cut_cache_clear(CutCache *cache) {
    cache->cuts.count = cache->regions.count = 0;
}

void cut_cache_free(CutCache *cache) {
    cutter_free(&cache->cutter);
    array_free(&cache->cuts);
    array_free(&cache->regions);
}

// A word at a time, as this runs for every large instance in every frame.
static uint64_t key_of(const Tape *tape, const TapeInputs *inputs, float scale) {
    uint64_t key = hash_bytes((uintptr_t)tape, &scale, sizeof scale), word;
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

static const Cut *add_cut(CutCache *cache, Cut cut, PixelRect visible) {
    Classifier *classifier = &cache->cutter.classifier;
    int x = cut.rough ? 0 : MARGIN_X, y = cut.rough ? 0 : MARGIN_Y;

    cut.area = rect_intersection(cut.bounds, (PixelRect){visible.left - x, visible.top - y,
                                                         visible.right + x, visible.bottom + y});
    cut.area.left -= (int)((unsigned)(cut.area.left - visible.left) % PIXEL_BLOCK);
    cut.area.top -= (int)((unsigned)(cut.area.top - visible.top) % PIXEL_BLOCK);
    cut.first = cache->regions.count;
    if ((!cache->cuts.items && !(array_reserve(&cache->cuts, USUAL_CUTS) &&
                                 array_reserve(&cache->regions, USUAL_REGIONS))) ||
        !cutter_cut(&cache->cutter, cut.area, cut.rough, &cache->regions))
        return NULL;
    cut.count = cache->regions.count - cut.first;
    if (!cut.rough) cache->operations += classifier->operations;
    return array_push(&cache->cuts, cut) ? &cache->cuts.items[cache->cuts.count - 1] : NULL;
}

// A cut is rough at first, and is made fine once it has outlasted a pass.
const Cut *cut_cache_get(CutCache *cache, const ShapeLayout *layout, const TapeInputs *inputs,
                         float scale, PixelRect visible) {
    uint64_t key = key_of(layout->tape, inputs, scale);
    bool refine = false;
    for (size_t i = cache->cuts.count; i-- > 0;) {
        Cut *cut = &cache->cuts.items[i];
        if (cut->key != key) continue;
        refine |= cut->made < cache->pass && cache->operations < FINE_OPERATIONS_A_PASS;
        if (!covers(cut, visible) || (cut->rough && refine)) continue;
        cut->used = cache->pass;
        return cut;
    }
    Cut cut = {key, .rough = !refine, .made = cache->pass, .used = cache->pass};
    cut_begin(cache, &cut, layout, inputs, scale);
    return add_cut(cache, cut, visible);
}
