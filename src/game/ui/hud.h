// What is written over the side and diorama views: score, chain, progress, time, seed and captions.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/frame_input.h"

// When things last happened, in seconds of the run. A zeroed Hud suits the start of one.
typedef struct {
    double stage_at, coin_at, link_at, death_at;
    Death death; // the last one's cause
} Hud;

void hud_tick(Hud *hud, const Run *run);
void hud_draw(const Hud *hud, const FrameInput *frame, DrawList *list);
