// The HUD's middle: the progress bar, with the ghosts on it, and the gaps to them.
#pragma once

#include "game/ui/hud/hud_canvas.h"

void hud_draw_progress(const HudCanvas *canvas);

// For a few seconds after the player has passed `split`.
void hud_draw_gaps(const HudCanvas *canvas, Mark split);
