// Joins an instance's narrow columns into the quads that cost least to draw. A wider column needs
// fewer quads, but must shade every row that any of its parts does.
#pragma once

#include "engine/cut/region.h"

typedef ARRAY(Region) Regions;

typedef struct {
    size_t first, count; // of the regions
    float best_cost;     // of drawing this column and all before it
    size_t best_from;    // the column from which it is then joined
} Column;

// A zeroed one is empty. It keeps its memory until columns_free.
typedef struct {
    float quad_cost; // in shaded pixels
    ARRAY(Column) columns;
    Regions regions;
    Regions joined, spare;
    bool failed; // memory ran out
} Columns;

void columns_begin(Columns *columns, float quad_cost);

// Columns come from left to right. Each has regions from the same top to the same bottom.
void columns_add(Columns *columns, const Region *regions, size_t count);

// Appends the regions that are not empty. False if memory has run out.
bool columns_end(Columns *columns, Regions *out);

void columns_free(Columns *columns);

// Adds a region to the column that starts at `first`, as part of the one above if it can be.
bool regions_add_below(Regions *regions, size_t first, Region region);
