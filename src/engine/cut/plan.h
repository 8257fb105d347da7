// Turns a draw list into draw calls. Batches of large shapes are cut, nearest first, and what
// nearer ones hide is left out. Makes no GL call.
//
// Sprites lose their empty and hidden parts too, and hide the sprites and fills behind them.
//
// Cut batches in a row make a layer, whose fills all go first, in one call. That is safe because
// no shaded quad is left where a nearer fill of its layer lies.
#pragma once

#include "engine/cut/cut_cache.h"
#include "engine/cut/sprite_mask.h"
#include "engine/draw/ui.h"

typedef struct {
    Batch batch;
    bool planned; // its records are in the plan's bytes, and not the list's
} DrawCall;

typedef struct {
    PixelRect rect;
    int instance;
} ShadedQuad;

typedef struct {
    const Tape *tape;    // NULL for a batch that is drawn as it is
    size_t quads, fills; // how many there were once this batch was cut
    double seconds;      // that cutting it took, if the plan has a clock
} PlannedBatch;

// A zeroed Plan is ready for use. It keeps its memory, and its cuts, until plan_free.
typedef struct {
    ARRAY(PlannedBatch) batches; // for the caller to give one for each of the list's, with its tape
    bool uncut;                  // each instance is one quad over its bounds
    double (*clock)(void);       // for a profile, or NULL

    ARRAY(DrawCall) calls;
    ARRAY(char) bytes;
    Color clear; // what to clear the target to first, unless its alpha is 0

    CutCache cache;
    Occlusion occlusion;
    ARRAY(ShadedQuad) quads; // nearest first, as are the fills
    ARRAY(Fill) fills;
    SpriteMask mask;
    int instances_cut;
    bool failed;
} Plan;

// False if memory ran out.
bool plan_build(Plan *plan, const DrawList *list);
void plan_free(Plan *plan);
