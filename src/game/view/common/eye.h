// The eye's animation: it squashes, stretches, blinks, watches threats and widens at coins.
#pragma once

#include "engine/draw/list.h"
#include "game/view/common/frame_input.h"

typedef struct {
    float stretch;        // above 0 it is tall and thin, and below it is flat
    float gaze_x, gaze_y; // from -1 to 1
    float squint, wonder; // from 0 to 1
} Expression;

// A zeroed Eye is at rest.
typedef struct {
    Expression previous, current;
    float stretch_speed;
} Eye;

void eye_tick(Eye *eye, const Run *run);

// Draws the eye of `frame->run` with its foot at a pixel, at the list's scale.
void eye_draw(const Eye *eye, const FrameInput *frame, vec2s foot, float opacity, DrawList *list);
void eye_draw_ghost(const Run *ghost, vec2s foot, DrawList *list);

// If the frame has several rivals, a dot in this one's colour floats over it.
void eye_draw_ghost_dot(const FrameInput *frame, const Run *ghost, vec2s foot, DrawList *list);
