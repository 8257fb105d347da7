// Covers an instance with quads, so that its shader runs only where the picture needs it.
//
// A column is cut from the top down into regions that are empty, plain fills, or in need of the
// shader. It is split into two columns whenever that saves more pixels than the new quads cost.
#pragma once

#include "engine/cut/region.h"

// Rasterisers shade pixels in square blocks, and two quads that meet inside one both pay for it.
enum { PIXEL_BLOCK = 4 };

typedef ARRAY(Region) Regions;

// A zeroed Cutter is ready for use. It keeps its memory until cutter_free.
typedef struct {
    Classifier classifier;
    Regions columns; // those being split, one after another
    Regions leaves;  // those that were worth keeping, from left to right
    float quad_cost; // in shaded pixels
    bool failed;
} Cutter;

// Appends what is not empty in `area` to `out`. The classifier must have begun. A rough cut takes a
// fraction of the time, for an instance that may look different in the next frame. False if memory
// ran out.
bool cutter_cut(Cutter *cutter, PixelRect area, bool rough, Regions *out);

void cutter_free(Cutter *cutter);
