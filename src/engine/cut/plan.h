// Turns a draw list into draw calls, with the culler's quads in place of large shapes and sprites.
// Makes no GL call.
//
// Cut batches in a row make a layer, whose fills all go first, in one call.
#pragma once

#include "engine/cut/culler.h"

typedef struct {
    Batch batch;  // its count is of records
    int quads;    // in those
    bool planned; // they are in the plan's bytes, and not the list's
} DrawCall;

typedef struct {
    const ShapeLayout *layout;
    size_t first_byte, bytes; // of the culler's records
    int quads;                // in those
    size_t nearer_fills;      // how many the culler had before this batch
    double seconds;           // that cutting it took, if the plan has a clock
} PlannedBatch;

// A zeroed Plan is ready for use. It keeps its memory until plan_free.
typedef struct {
    ARRAY(PlannedBatch) batches; // the caller gives one for each of the list's, with its layout
    double (*clock)(void);       // for a profile, or NULL
    Culler culler;
    ARRAY(DrawCall) calls;
    ARRAY(char) bytes;
} Plan;

// False if memory ran out.
bool plan_build(Plan *plan, const DrawList *list);
void plan_free(Plan *plan);
