// The overlay's list of the dearest shapes. A zeroed ShapeProfile is ready for use.
#pragma once

#include "app/graphics/warm_up.h"
#include "game/ui/overlay.h"

// A profile holds only while these stay the same.
typedef struct {
    int programs_built;
    View view;
    int width, height;
} ProfileSubject;

typedef struct {
    ProfileSubject subject;
    WarmUp warm_up;
    double due; // by clock_seconds; 0 while the subject has had no profile
} ShapeProfile;

// Call after every frame, whether or not profiles are shown.
void shape_profile_follow(ShapeProfile *profile, const Graphics *graphics);

// As soon as a new subject has warmed up, and then every few seconds.
bool shape_profile_is_due(const ShapeProfile *profile, const Graphics *graphics);

// Draws the composed frame an extra time, slowly, and fills in `costs`.
bool shape_profile_take(ShapeProfile *profile, Graphics *graphics, FrameCosts *costs, Error *error);
