// A full-screen effect in Shadertoy's form: a file that defines
// `void mainImage(out vec4 fragColor, in vec2 fragCoord)`, with y upwards. It is a shape like any
// other, so nearer shapes hide it and save its cost. shaders/engine/shadertoy.glsl lists its
// inputs.
#pragma once

#include "engine/draw/list.h"

#define EFFECT(name)                                                                               \
    { "engine/effect.glsl", PARAMS(Position, at), .effect = (name) }

// As Shadertoy names them. The pass's textures "iChannel0" to "iChannel3" are the other inputs.
typedef struct {
    float iTime, iTimeDelta;
    int iFrame;
    Rect iMouse;     // where it is while held, then where it went down, with y upwards
    Rect iDate;      // year, month from 0, day, seconds
    bool noise_only; // iChannel0 is noise like the rest, and not a picture of the list's size
} EffectInputs;

enum { EFFECT_NOISE_SIZE = 256 };

// Gives the inputs to every effect on the list.
void effect_set_inputs(DrawList *list, EffectInputs inputs);

// Sets the inputs, and adds the effect.
void draw_effect(DrawList *list, const Shape *effect, EffectInputs inputs);
