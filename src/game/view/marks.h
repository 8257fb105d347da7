// The solver's findings, over the picture: a ring around each coin that it could not take, and one
// where it could get no further.
#pragma once

#include "game/solver/solver.h"
#include "game/view/scene.h"

// Call after scene_draw.
void marks_draw(const Scene *scene, const FrameInput *frame, const Solution *solution,
                DrawList *overlay);
