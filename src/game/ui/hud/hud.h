// What is written over the side and diorama views: score, chain, progress, gaps, time and signs.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/frame_input.h"

// When things last happened, in seconds of the run. A zeroed Hud suits the start of one.
typedef struct {
    double stage_at, coin_at, link_at, death_at;
    Death death; // the last one's cause
    Mark split;  // the last checkpoint, or stage in a mode that has no checkpoints
} Hud;

void hud_tick(Hud *hud, const Run *run);
void hud_draw(const Hud *hud, const FrameInput *frame, DrawList *list);

// A line in the middle of the frame, below the gaps and captions. `row` is 0, or 1 for a line below
// that.
void hud_draw_prompt(DrawList *list, const char *text, int row);

// Signs lie below this y, less the frame's inset, so whatever else is shown belongs above it.
float hud_sign_top(const DrawList *list);
