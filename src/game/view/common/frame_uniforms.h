// What every shape may know about the frame: see shaders/frame.glsl.
#pragma once

#include "engine/draw/list.h"

typedef struct {
    vec2s size;
    float scale, horizon, time, stage, contrast, motion;
} FrameUniforms;

// Begins the list, with these uniforms and at their scale.
void frame_begin(DrawList *list, FrameUniforms frame);
