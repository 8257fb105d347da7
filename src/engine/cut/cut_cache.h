// Remembers cuts, as most instances only move from one frame to the next. A cut is used again if
// every input that the shape reads is the same, and with new gradients if only its colours differ.
// A zeroed CutCache is empty.
#pragma once

#include "engine/cut/cutter.h"
#include "engine/shape/shape_layout.h"

// In pixels from the instance's `at`.
typedef struct {
    uint64_t key, outline_key;
    PixelRect bounds, area; // the part of the bounds that has been cut
    size_t first, count;    // of the cache's regions
    bool rough;             // or recoloured; it is made fine once it has outlasted a pass
    long made, used;        // passes
    float varyings[MAX_HOISTED_VARYINGS];
} Cut;

typedef struct {
    Cutter cutter;
    ARRAY(Cut) cuts; // oldest first, and their regions are in the same order
    Regions regions;
    long pass;
    long operations;  // spent on fine cuts in this pass
    bool is_settling; // a cut has been made fine, or is waiting to be; the caller clears this
    float tape_values[MAX_NODES];
} CutCache;

// Forgets the cuts that have not been used lately. False if memory ran out.
bool cut_cache_next_pass(CutCache *cache);

void cut_cache_free(CutCache *cache);

// Sets only the bounds and the varyings, for an instance that is to be drawn whole.
void cut_begin(CutCache *cache, Cut *cut, const ShapeLayout *layout, const TapeInputs *inputs,
               float scale);

// A cut that covers what is `visible` of the instance. It lasts until the next call. NULL if memory
// ran out.
const Cut *cut_cache_get(CutCache *cache, const ShapeLayout *layout, const TapeInputs *inputs,
                         float scale, PixelRect visible);
