// Finds the quads that are worth drawing. It is given a pass's batches from the nearest to the
// furthest, cuts each instance, and leaves out what nearer ones hide. Makes no GL call.
//
// Sprites lose their empty and hidden parts too, and hide the sprites and fills behind them.
#pragma once

#include "engine/cut/cut_cache.h"
#include "engine/cut/sprite_mask.h"
#include "engine/draw/ui.h"

// A zeroed Culler is ready for use. It keeps its memory, and its cuts, until culler_free.
typedef struct {
    bool uncut; // each instance is one quad over its bounds

    // The results, nearest first.
    ARRAY(char) records; // as each shape's layout has them
    ARRAY(Fill) fills;
    Color clear;  // what to clear the target to first, unless its alpha is 0
    int quads;    // in the records
    float pixels; // that those cover

    const DrawList *list;
    CutCache cache;
    Occlusion occlusion;
    SpriteMask mask;
    int instances_cut;
    bool failed; // memory ran out
} Culler;

void culler_begin(Culler *culler, const DrawList *list);

// No shaded quad is left where a nearer fill of the same `layer` lies.
void culler_add_shapes(Culler *culler, const Batch *batch, const ShapeLayout *layout, int layer);
void culler_add_sprites(Culler *culler, const Batch *batch);

// Adds the list's background: as fills where it shows, if those can be drawn first, or as a clear.
// False if memory has run out in this pass.
bool culler_end(Culler *culler, bool starts_with_fills);

void culler_free(Culler *culler);
