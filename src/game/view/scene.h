// Turns a run into a draw list. A Scene holds what only the picture needs to remember, such as the
// camera and particles; it is plain data, and a zeroed one is ready for use.
#pragma once

#include "engine/draw/list.h"
#include "game/ui/hud/hud.h"
#include "game/view/common/effects.h"
#include "game/view/common/frame_input.h"
#include "game/view/diorama/diorama.h"

typedef struct {
    bool started;
    Setup setup;  // of the run that it follows
    int64_t tick; // of the last call to scene_tick
    Effects effects;
    Hud hud;
    Diorama diorama;
} Scene;

// Call after each step. A new or rewound run is noticed, and starts the scene afresh.
void scene_tick(Scene *scene, const Run *run);

// Begins `list` and fills it. The HUD goes on a list of its own, which post effects leave alone.
void scene_draw(Scene *scene, const FrameInput *frame, Sprites *sprites, DrawList *list);
void scene_draw_hud(const Scene *scene, const FrameInput *frame, DrawList *overlay);
