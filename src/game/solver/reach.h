// An upper bound on where the eye can ever be in a course. Every doubt is settled in the player's
// favour, so whatever lies outside the bound is impossible, which no search could show.
#pragma once

#include "game/sim/geometry.h"
#include "game/sim/rules.h"

// For each block, a y that the eye's foot never gets above, or INFINITY if it never gets there. The
// caller frees the array. NULL if memory ran out.
double *reach_ceilings(const Rules *rules);

bool reach_allows_finish(const Course *course, const double *ceilings);
bool reach_allows_coin(const Course *course, const double *ceilings, Point coin);
