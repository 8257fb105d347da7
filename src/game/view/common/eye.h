// The eye's character: it squashes, stretches, blinks, watches threats and widens at coins.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/frame_input.h"

typedef struct {
    float stretch;        // above 0 it is tall and thin, and below it is flat
    float gaze_x, gaze_y; // from -1 to 1
    float squint, wonder; // from 0 to 1
} Expression;

// A zeroed Eye is calm.
typedef struct {
    Expression previous, current;
    float stretch_speed;
} Eye;

void eye_tick(Eye *eye, const Run *run);

// Draws the eye of `frame->run` with its foot at a pixel, and `scale` pixels to a world unit.
void eye_draw(const Eye *eye, const FrameInput *frame, float x, float y, float scale,
              DrawList *list);
void eye_draw_ghost(const Run *ghost, float x, float y, float scale, DrawList *list);
