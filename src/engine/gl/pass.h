// One step of a frame: a list drawn into a target. It may read earlier passes' targets as textures.
#pragma once

#include "engine/draw/list.h"
#include "engine/gl/programs.h"
#include "engine/gl/target.h"

enum { MAX_PASS_TEXTURES = 8 };

typedef struct {
    const DrawList *list;
    const Target *target; // NULL for the window
    struct {
        const char *name; // of a `uniform sampler2D`
        const Target *target;
    } textures[MAX_PASS_TEXTURES];
    DebugView debug_view;
    const char *name; // in a profile; may be NULL
} Pass;
