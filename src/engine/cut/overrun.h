// Finds paint outside a shape's bounds, where it would be sliced off.
#pragma once

#include "engine/cut/region.h"

// Looks within `visible`, and gives the place in the shape's own units. The classifier must have
// begun.
bool overrun_find(Classifier *classifier, PixelRect visible, vec2s *where);
