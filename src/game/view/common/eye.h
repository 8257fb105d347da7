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

// Draws the eye of `frame->run` with its foot at a pixel, at the list's scale.
void eye_draw(const Eye *eye, const FrameInput *frame, vec2s foot, float opacity, DrawList *list);

// One of the frame's rivals. If there are several, a dot in its colour floats over it.
void eye_draw_ghost(const FrameInput *frame, const Run *ghost, vec2s foot, DrawList *list);
