// Draws the bar under a replay: its name, the keys that are held, the timeline and the controls.
#pragma once

#include "game/ui/menu/menu.h"
#include "game/ui/viewer/viewer_layout.h"

// The facts must have a viewer.
void viewer_draw(DrawList *list, const ViewerLayout *layout, const MenuFacts *facts);
