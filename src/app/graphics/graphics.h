// How every driver makes a frame: scene, draw lists, passes. Needs the same current GL context from
// open to close, and must not move in between.
#pragma once

#include "app/graphics/assets.h"
#include "app/graphics/screen_effects.h"
#include "app/options.h"
#include "engine/gl/driver.h"
#include "engine/gl/reloader.h"
#include "engine/gl/renderer.h"
#include "game/save/theme.h"
#include "game/view/diorama/mesh_view.h"
#include "game/view/scene.h"

typedef struct {
    Scene scene;      // call scene_tick on it after each step
    DrawList list;    // the world
    DrawList overlay; // the HUD, menus and errors
    Renderer *renderer;
    const Target *target; // NULL for the window
    Target atlas;
    DebugView debug_view;
    bool interactive; // trouble with the user's files is shown, and is not a failure
    bool no_hud;
    Reloader reloader;
    ThemeName theme; // the last that was asked for
    ScreenEffects effects;
    Assets assets;
    Sprites sprites;
    View view;        // of the last frame
    bool wants_frame; // a tool needs another, even of a still picture
    Turn turn;        // of the mesh that --mesh shows in place of the scene
} Graphics;

// If this fails there is nothing to close.
bool graphics_open(Graphics *graphics, GlLoader loader, const Options *options, Error *error);
void graphics_close(Graphics *graphics);

// Follows the user's files, and tells of reloads and errors on standard error. Call it before each
// frame, and every WATCH_SECONDS while idle if graphics_watches. True if even a still picture
// should be drawn again.
bool graphics_poll(Graphics *graphics);
bool graphics_watches(const Graphics *graphics);

// Does nothing if it was the last to be asked for. If there is no such theme, the default shows.
bool graphics_set_theme(Graphics *graphics, const char *name, Error *error);

// Returns the overlay, on which menus go between these two calls.
DrawList *graphics_compose(Graphics *graphics, const FrameInput *input);
bool graphics_draw(Graphics *graphics, Error *error);

// For tools: the pass that draws the composed world, with every texture that it reads ready.
bool graphics_world_pass(Graphics *graphics, Pass *pass, Error *error);

// Saves the frame just drawn as PNG. In a window, call it before the frame is presented.
bool graphics_save(const Graphics *graphics, const char *path, Error *error);
