// The overlay's list of the dearest shapes. A zeroed ShapeProfile is ready for use.
#pragma once

#include "app/graphics/graphics.h"
#include "game/ui/overlay.h"

typedef struct {
    double due;         // by clock_seconds
    int programs_built; // when it was last taken
    bool too_soon;      // the cuts were still rough then
} ShapeProfile;

// Every few seconds, and as soon as a shader has been built, and again once its cuts have settled.
bool shape_profile_is_due(const ShapeProfile *profile, const Graphics *graphics);

// Draws the composed frame an extra time, slowly, and fills in `costs`.
bool shape_profile_take(ShapeProfile *profile, Graphics *graphics, FrameCosts *costs, Error *error);
