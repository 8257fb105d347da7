// How every driver makes a frame: scene, draw list, renderer. Needs the same current GL context
// from open to close, and must not move in between.
#pragma once

#include "app/assets.h"
#include "app/live_shaders.h"
#include "app/options.h"
#include "gl/driver.h"
#include "gl/renderer.h"
#include "scene/mesh_view.h"
#include "scene/scene.h"

typedef struct {
    Scene scene; // call scene_tick on it after each step
    DrawList list;
    Renderer renderer;
    LiveShaders shaders;
    bool live; // shaders come from the user's folder
    Assets assets;
    Sprites sprites;
    Turn turn; // of the mesh that --mesh shows in place of the scene
} Picture;

// For play, a broken shader in the user's folder is shown and the game goes on. For anything else
// it is a failure. If this fails there is nothing to close.
bool picture_open(Picture *picture, GlLoader loader, const Options *options, Problem *problem);
void picture_close(Picture *picture);

// Follows the user's files; call it before each frame, and every WATCH_SECONDS while idle if
// picture_watches. True if even a still picture should be drawn again.
bool picture_poll(Picture *picture);
bool picture_watches(const Picture *picture);

// Menus and overlays go on the list between these two calls.
DrawList *picture_compose(Picture *picture, const Shot *shot);
bool picture_draw(Picture *picture, Problem *problem);

// Saves the frame just drawn as PNG. In a window, call it before the frame is presented.
bool picture_save(const Picture *picture, const char *path, Problem *problem);
