// A full-screen effect in Shadertoy's form: a file that defines
// `void mainImage(out vec4 fragColor, in vec2 fragCoord)`, with y upwards.
#pragma once

#include "engine/draw/list.h"

#define EFFECT(file)                                                                               \
    {                                                                                              \
        .params = {sizeof(int)}, .vertex = {"engine/effect.vert"}, .fragment = {                   \
            "engine/shadertoy.glsl",                                                               \
            file,                                                                                  \
            "engine/effect.frag"                                                                   \
        }                                                                                          \
    }

// As Shadertoy names them.
typedef struct {
    float iTime, iTimeDelta;
    int iFrame;
    Rect iMouse; // where it is while held, then where it went down, with y upwards
    Rect iDate;  // year, month from 0, day, seconds
} EffectInputs;

// The pass's texture called "iChannel0" is the effect's input.
void draw_effect(DrawList *list, const Shape *effect, EffectInputs inputs);
