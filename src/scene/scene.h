// Turns a run into a draw list. A Scene holds what only the picture needs to remember, such as the
// camera and particles; it is plain data, and a zeroed one is ready for use.
#pragma once

#include "draw/list.h"
#include "scene/diorama.h"
#include "scene/effects.h"
#include "scene/hud.h"
#include "scene/shot.h"

typedef struct {
    bool started;
    Setup setup;  // of the run that it follows
    int64_t tick; // the last that it saw
    Effects effects;
    Hud hud;
    Diorama diorama;
} Scene;

// Call after each step. A new or rewound run is noticed, and starts the scene afresh.
void scene_tick(Scene *scene, const Run *run);

// Begins `list` and fills it. More can be drawn on top afterwards.
void scene_draw(Scene *scene, const Shot *shot, Sprites *sprites, DrawList *list);
