// Covers an instance with quads, so that its shader runs only where the picture needs it.
//
// A column is cut from the top down into regions that are empty, plain fills, or in need of the
// shader. It is halved for as long as that may save enough pixels. Then columns.h joins neighbours
// again, wherever that is cheaper.
#pragma once

#include "engine/cut/columns.h"

// Rasterisers shade pixels in square blocks, and two quads that meet inside one both pay for it.
enum { PIXEL_BLOCK = 4 };

// What one more quad costs, in shaded pixels, as measured on a software rasteriser.
enum { SHADED_QUAD_COST = 140 };

// A zeroed Cutter is ready for use. It keeps its memory until cutter_free.
typedef struct {
    Classifier classifier;
    Regions stack;    // the columns that are being halved, one after another
    Columns columns;  // those that are narrow enough
    float least_gain; // in shaded pixels, that is worth a closer look
    bool rough, failed;
} Cutter;

// Appends what is not empty in `area` to `out`. The classifier must have begun. A rough cut takes a
// fraction of the time, for an instance that may look different in the next frame. False if memory
// ran out.
bool cutter_cut(Cutter *cutter, PixelRect area, bool rough, Regions *out);

void cutter_free(Cutter *cutter);
